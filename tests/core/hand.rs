//! Fingers on a controller.

use std::collections::HashSet;
use std::time::Duration;

use glam::{Vec2, Vec3};
use voxpad::unstable::edit::{Document, History, Workbench};
use voxpad::unstable::tools::{
    Camera, Controller, Notice, ScreenRect, Tool, ToolOptions, Touch, TouchPhase, Zone,
};
use voxpad::unstable::workers::Waker;
use voxpad::{IVec3, Map};

pub struct Hand {
    pub controller: Controller,
    pub notices: Vec<Notice>,
    pub zone: Zone,
    now: Duration,
}

impl Hand {
    pub fn on(map: Map, tool: Tool) -> Self {
        let bench = Workbench::new(Document::new(map, History::default()), Waker::default());
        let mut controller = Controller::new(bench, ToolOptions::default());
        controller.options_mut().tool = tool;
        let area = ScreenRect { min: Vec2::new(10.0, 100.0), max: Vec2::new(380.0, 640.0) };
        controller.set_screen(Vec2::new(390.0, 844.0), area);
        controller
            .steer(|rig, sight| rig.restore(Camera::default().framing(sight.visible(), area)));
        Self { controller, notices: Vec::new(), zone: Zone::Map, now: Duration::ZERO }
    }

    /// Where a point of the map is on the screen.
    pub fn over(&self, x: f32, y: f32, z: f32) -> Vec2 {
        self.controller.camera().project(Vec3::new(x, y, z)).unwrap()
    }

    /// Lets time pass, and the workers finish.
    pub fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        loop {
            self.notices.extend(self.controller.update(self.now));
            if !self.controller.is_working() {
                break;
            }
            std::thread::yield_now();
        }
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, at: Vec2) {
        self.controller.touch(Touch { finger, phase, at, time: self.now }, self.zone);
        self.wait(8);
    }

    pub fn tap(&mut self, at: Vec2) {
        self.drag(&[at]);
    }

    /// Presses and moves, without lifting.
    pub fn press(&mut self, path: &[Vec2]) {
        self.touch(0, TouchPhase::Down, path[0]);
        for &at in &path[1..] {
            self.touch(0, TouchPhase::Move, at);
        }
    }

    pub fn drag(&mut self, path: &[Vec2]) {
        self.press(path);
        self.touch(0, TouchPhase::Up, path[path.len() - 1]);
        self.wait(500);
    }

    pub fn tap_with(&mut self, fingers: u64) {
        let middle = self.over(8.0, 0.0, 8.0);
        for phase in [TouchPhase::Down, TouchPhase::Up] {
            for finger in 0..fingers {
                self.touch(finger, phase, middle + Vec2::X * 50.0 * finger as f32);
            }
            self.wait(50);
        }
    }

    pub fn blocks(&self) -> HashSet<IVec3> {
        self.controller.map().blocks().map(|(cell, _)| cell).collect()
    }

    /// What is on the screen.
    pub fn shown(&self) -> &Map {
        self.controller.bench().previewed()
    }
}
