//! Joins the gestures to the tools, the camera and the document.

mod adjust;

use std::collections::HashSet;
use std::time::Duration;

use glam::Vec2;

use super::drag::{self, Drag};
use super::gestures::{Gesture, Recogniser};
use super::handle::pulled;
use super::{Camera, Handle, Hit, Rig, ScreenRect, ToolOptions, Touch, TouchPhase, pick};
use crate::edit::{Brush, Command, Figure, Mode, Outcome, Plan, Target, Workbench};
use crate::map::{Map, Region};

/// What a finger landed on. It keeps that owner until it lifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Zone {
    Map,
    OrbitPad,
    Panel,
}

/// Something to tell the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Notice {
    Undid(String),
    Redid(String),
    NothingToUndo,
    NothingToRedo,
    Failed(String),
}

/// What to draw over the map while a finger is at work. The blocks themselves are in the map shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub finger: Vec2,
    pub plan: Plan,
    /// How many cells would change, and the box around the target, as last worked out.
    pub effect: Option<(u64, Region)>,
}

#[derive(Debug)]
enum Activity {
    Tool { drag: Box<dyn Drag>, options: ToolOptions },
    Pull { figure: Figure, brush: Brush, handle: Handle, from: Vec2 },
    Pick(Option<Hit>),
    Orbit { last: Vec2 },
}

/// One open map, as fingers know it.
#[derive(Debug)]
pub struct Controller {
    bench: Workbench,
    rig: Rig,
    options: ToolOptions,
    recogniser: Recogniser,
    /// Fingers that landed on a panel, or while one was there.
    ignored: HashSet<u64>,
    first_zone: Zone,
    activity: Option<Activity>,
    preview: Option<Preview>,
    /// The last edit, while it can be amended.
    open_plan: Option<Plan>,
    previews_time: bool,
}

impl Controller {
    pub fn new(bench: Workbench, options: ToolOptions) -> Self {
        Self {
            bench,
            rig: Rig::new(Camera::default()),
            options,
            recogniser: Recogniser::default(),
            ignored: HashSet::new(),
            first_zone: Zone::Map,
            activity: None,
            preview: None,
            open_plan: None,
            previews_time: false,
        }
    }

    pub fn bench(&self) -> &Workbench {
        &self.bench
    }

    pub fn map(&self) -> &Map {
        self.bench.map()
    }

    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    pub fn camera(&self) -> &Camera {
        self.rig.camera()
    }

    /// Moves the camera other than by touch.
    pub fn steer(&mut self, steer: impl FnOnce(&mut Rig, &Map)) {
        steer(&mut self.rig, self.bench.map());
    }

    /// Follows the window's size, and the part of it that no panel covers.
    pub fn set_screen(&mut self, screen: Vec2, open_area: ScreenRect) {
        if screen != self.camera().screen {
            self.interrupt();
        }
        self.rig.set_screen(self.bench.map(), screen, open_area);
    }

    pub fn options(&self) -> &ToolOptions {
        &self.options
    }

    pub fn options_mut(&mut self) -> &mut ToolOptions {
        &mut self.options
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// The figure that can be pulled, and its handle.
    pub fn handle(&self) -> Option<(Figure, Handle)> {
        let figure = match (&self.activity, &self.preview) {
            (
                Some(Activity::Pull { .. }),
                Some(Preview { plan: Plan { target: Target::Figure(figure), .. }, .. }),
            ) => *figure,
            (Some(Activity::Tool { .. }), _) => return None,
            _ => self.open_figure()?.0,
        };
        Some((figure, Handle::of(&figure, self.camera())?))
    }

    /// The cell that a press at `point` would start on, or that the finger is picking.
    pub fn aim(&self, point: Option<Vec2>) -> Option<glam::IVec3> {
        let hit = match &self.activity {
            Some(Activity::Pick(hit)) => *hit,
            Some(_) => None,
            None => point.and_then(|point| self.hit_at(point)),
        }?;
        let mode = if self.options.picking { Mode::Paint } else { self.options.mode };
        Some(drag::first_cell(hit, mode).0).filter(|_| mode == Mode::Add || !hit.on_ground)
    }

    /// Whether a finger is on the map.
    pub fn is_touched(&self) -> bool {
        self.recogniser.is_touched()
    }

    /// Whether `update` will change something with no further input.
    pub fn is_animating(&self) -> bool {
        self.recogniser.is_waiting() || self.rig.is_gliding()
    }

    /// Takes one event. `zone` matters only when the finger lands.
    pub fn touch(&mut self, touch: Touch, zone: Zone) {
        if !touch.at.is_finite() {
            return;
        }
        if touch.phase == TouchPhase::Down {
            self.ignored.remove(&touch.finger);
            if zone == Zone::Panel || !self.ignored.is_empty() {
                // It may be half of a pinch that strayed onto a panel.
                self.ignored.insert(touch.finger);
                return self.recognise(Recogniser::spoil);
            }
            if !self.is_touched() {
                self.first_zone = zone;
            }
        } else if touch.phase != TouchPhase::Move {
            self.ignored.remove(&touch.finger);
        }
        self.recognise(|recogniser, out| recogniser.touch(touch, out));
    }

    /// Drops whatever the fingers were doing, leaving no edit.
    pub fn interrupt(&mut self) {
        self.ignored.clear();
        self.recognise(Recogniser::reset);
        if std::mem::take(&mut self.previews_time) {
            self.bench.send(Command::ClearPreview);
        }
    }

    /// Interrupts, then blocks until every edit is in the map.
    pub fn finish(&mut self) {
        self.interrupt();
        self.bench.finish();
    }

    /// Call once a frame, after that frame's touches.
    pub fn update(&mut self, now: Duration) -> Vec<Notice> {
        self.recognise(|recogniser, out| recogniser.tick(now, out));
        self.rig.advance(now);
        self.bench.update().into_iter().filter_map(|outcome| self.note(outcome)).collect()
    }

    pub fn undo(&mut self) {
        self.send_and_close(Command::Undo);
    }

    pub fn redo(&mut self) {
        self.send_and_close(Command::Redo);
    }

    /// Sends a command after which there is no edit to amend.
    fn send_and_close(&mut self, command: Command) {
        self.recognise(Recogniser::spoil);
        self.open_plan = None;
        self.bench.send(command);
    }

    fn note(&mut self, outcome: Outcome) -> Option<Notice> {
        let (region, notice) = match outcome {
            Outcome::Previewed { cells, region } => {
                self.preview.as_mut()?.effect = Some((cells, region));
                return None;
            }
            Outcome::Cleared => return None,
            Outcome::Committed { region, .. } => (region, None),
            Outcome::Undid { label, region } => (region, Some(Notice::Undid(label))),
            Outcome::Redid { label, region } => (region, Some(Notice::Redid(label))),
            Outcome::NothingToUndo => return Some(Notice::NothingToUndo),
            Outcome::NothingToRedo => return Some(Notice::NothingToRedo),
            Outcome::Failed(error) => return Some(Notice::Failed(error.to_string())),
        };
        self.rig.note_edit(region);
        notice
    }

    fn hit_at(&self, point: Vec2) -> Option<Hit> {
        pick(self.map(), self.camera().ray(point))
    }

    fn recognise(&mut self, step: impl FnOnce(&mut Recogniser, &mut Vec<Gesture>)) {
        let mut gestures = Vec::new();
        step(&mut self.recogniser, &mut gestures);
        for gesture in gestures {
            match gesture {
                Gesture::Press(at) => self.press(at),
                Gesture::Drag(to) => self.follow(to),
                Gesture::Release => self.release(),
                Gesture::Cancel => {
                    self.activity = None;
                    self.show(None);
                }
                Gesture::Grip(centre) => self.rig.grip(self.bench.map(), centre),
                Gesture::Pinch { centre, scale, twist } => self.rig.pinch(centre, scale, twist),
                Gesture::Undo => self.undo(),
                Gesture::Redo => self.redo(),
            }
        }
    }

    fn press(&mut self, at: Vec2) {
        let on_map = self.first_zone == Zone::Map;
        let handle = self.handle().filter(|(_, handle)| on_map && handle.is_under(at));
        self.activity =
            Some(match (handle.zip(self.open_figure()), self.hit_at(at).filter(|_| on_map)) {
                (Some(((figure, handle), (_, brush))), _) => {
                    Activity::Pull { figure, brush, handle, from: at }
                }
                (_, Some(hit)) if self.options.picking => Activity::Pick(Some(hit)),
                (_, Some(hit)) => Activity::Tool {
                    drag: drag::begin(&self.options, hit),
                    options: self.options.clone(),
                },
                (_, None) => {
                    self.rig.begin_orbit(self.bench.map());
                    Activity::Orbit { last: at }
                }
            });
        self.show_activity(at);
    }

    fn follow(&mut self, to: Vec2) {
        let (map, ray) = (self.bench.map(), self.rig.camera().ray(to));
        match &mut self.activity {
            Some(Activity::Tool { drag, .. }) => drag.follow(map, ray),
            Some(Activity::Pick(hit)) => *hit = pick(map, ray),
            Some(Activity::Orbit { last }) => self.rig.orbit(to - std::mem::replace(last, to)),
            Some(Activity::Pull { .. }) | None => {}
        }
        self.show_activity(to);
    }

    fn show_activity(&mut self, finger: Vec2) {
        let plan = match &self.activity {
            Some(Activity::Tool { drag, options }) => drag.target().map(|target| {
                let facing = drag.facing().unwrap_or(self.camera().ahead());
                let plan = Plan { target, brush: options.brush(self.map().types(), facing) };
                (0..options.turns()).fold(plan, |plan, _| plan.turned())
            }),
            Some(Activity::Pull { figure, brush, handle, from }) => {
                let height = figure.height.saturating_add(handle.layers(finger - *from));
                Some(Plan {
                    target: Target::Figure(pulled(*figure, height, self.map().bounds())),
                    brush: *brush,
                })
            }
            _ => None,
        };
        self.show(plan.map(|plan| (plan, finger)));
    }

    fn show(&mut self, next: Option<(Plan, Vec2)>) {
        let before = self.preview.take();
        let next_plan = next.as_ref().map(|(plan, _)| plan);
        if before.as_ref().map(|preview| &preview.plan) != next_plan {
            self.bench.send(match (next_plan.cloned(), &self.activity) {
                (Some(plan), Some(Activity::Pull { .. })) => Command::PreviewAmend(plan),
                (Some(plan), _) => Command::Preview(plan),
                (None, _) => Command::ClearPreview,
            });
        }
        self.preview = next.map(|(plan, finger)| Preview {
            finger,
            plan,
            effect: before.and_then(|old| old.effect),
        });
    }

    fn release(&mut self) {
        let plan = self.preview.take().map(|preview| preview.plan);
        match (self.activity.take(), plan) {
            (Some(Activity::Pull { .. }), Some(Plan { target: Target::Figure(figure), brush })) => {
                self.amend_figure(figure, brush);
            }
            (Some(Activity::Tool { .. }), Some(plan)) => {
                self.open_plan = Some(plan.clone());
                self.bench.send(Command::Commit(plan));
            }
            (Some(Activity::Pick(Some(hit))), ..) => {
                if let Some(block) = self.bench.map().block_at(hit.cell) {
                    self.options.choose_block(block.name(), ToolOptions::ALWAYS_SHOWN);
                    let cell = self.map().cell(hit.cell);
                    self.options.shape = cell.shape();
                    self.options.upside_down = cell.is_upside_down();
                }
            }
            _ => {}
        }
    }
}
