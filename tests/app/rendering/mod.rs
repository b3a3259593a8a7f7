//! What the games' plugin draws, in an app that renders to a picture within WebGL2 limits.

mod culling;
mod cutaway;
mod looks;
mod pieces;
mod props;
mod sea;
mod seams;
mod shading;
mod surroundings;

use std::sync::mpsc::channel;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::TextureFormat;
use bevy::render::settings::{WgpuLimits, WgpuSettings, WgpuSettingsPriority};
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use voxpad::unstable::game::{DrawSettings, DrawnChunks, DrawnSea, MapSea};
use voxpad::{Map, VoxpadMap, VoxpadPlugin};

use crate::phone::eventually;
use crate::picture::{Picture, Rgb};

const SKY: Rgb = [255, 0, 255];

/// One map and one camera.
struct Studio {
    app: App,
    map: Handle<Map>,
    level: Entity,
    camera: Entity,
    target: Handle<Image>,
    /// One renderer at a time keeps the memory of a test run low.
    _turn: MutexGuard<'static, ()>,
}

impl Studio {
    fn new(map: Map) -> Self {
        Self::sized(map, 320, 320)
    }

    fn sized(map: Map, width: u32, height: u32) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let limits = WgpuLimits::downlevel_webgl2_defaults();
        let settings = WgpuSettings { priority: WgpuSettingsPriority::WebGL2, limits, ..default() };
        let render = RenderPlugin {
            render_creation: settings.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        };
        let windows = WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
        let plugins = DefaultPlugins
            .set(render)
            .set(windows)
            .disable::<WinitPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
            .disable::<bevy::log::LogPlugin>();
        let mut app = App::new();
        app.add_plugins(plugins.disable::<PipelinedRenderingPlugin>())
            .add_plugins(VoxpadPlugin::default())
            .insert_resource(ClearColor(Color::srgb_u8(SKY[0], SKY[1], SKY[2])));
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        // Foam comes and goes, so a picture must not depend on how long the test has taken.
        world.resource_mut::<DrawSettings>().wave_time = Some(0.0);
        let target = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        let target = world.resource_mut::<Assets<Image>>().add(target);
        let map = world.resource_mut::<Assets<Map>>().add(map);
        let level = world.spawn(VoxpadMap::new(map.clone())).id();
        let plain = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
        let camera =
            world.spawn((Camera3d::default(), RenderTarget::from(target.clone()), plain)).id();
        Self { app, map, level, camera, target, _turn: turn }
    }

    fn set(&mut self, entity: Entity, bundle: impl Bundle) {
        self.app.world_mut().entity_mut(entity).insert(bundle);
    }

    /// With no perspective, so that `width` blocks fill the picture.
    fn look(&mut self, at: [f32; 3], from: [f32; 3], width: f32) {
        let eye = Vec3::from(at) + Vec3::from(from).normalize() * 60.0;
        let scaling_mode = ScalingMode::Fixed { width, height: width };
        let lens = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_3d() };
        let place = Transform::from_translation(eye).looking_at(at.into(), Vec3::Y);
        self.set(self.camera, (place, Projection::from(lens)));
    }

    fn settings(&mut self) -> Mut<'_, DrawSettings> {
        self.app.world_mut().resource_mut()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Map)) {
        let mut maps = self.app.world_mut().resource_mut::<Assets<Map>>();
        change(&mut maps.get_mut(&self.map).unwrap());
    }

    fn drawn(&self) -> &DrawnChunks {
        self.app.world().get(self.level).unwrap()
    }

    /// The picture once the workers are done.
    fn settled(&mut self) -> Picture {
        self.settle();
        self.next_frame()
    }

    fn settle(&mut self) {
        eventually("the meshes", || {
            self.app.update();
            self.drawn()
                .is_settled(self.app.world().resource::<Assets<Map>>().get(&self.map).unwrap())
        });
        eventually("the sea", || {
            self.app.update();
            let level = self.app.world().entity(self.level);
            level.get::<MapSea>().unwrap().is_settled()
                && level.get::<DrawnSea>().unwrap().is_settled()
        });
        // Bevy takes a few frames to load a shader and to ask for its pipeline.
        (0..3).for_each(|_| self.app.update());
    }

    fn next_frame(&mut self) -> Picture {
        let image = self.next_image();
        Picture::of_rgba(image.size_f32(), &image.data.unwrap())
    }

    fn next_image(&mut self) -> Image {
        let (sender, receiver) = channel();
        let shot = Screenshot::image(self.target.clone());
        self.app.world_mut().spawn(shot).observe(move |shot: On<ScreenshotCaptured>| {
            sender.send(shot.image.clone()).unwrap();
        });
        let mut image = None;
        eventually("the picture", || {
            self.app.update();
            assert_eq!(self.app.should_exit(), None, "the renderer failed");
            image = receiver.try_recv().ok();
            image.is_some()
        });
        image.unwrap()
    }

    /// The colour of `picture` where the camera now sees a point.
    fn at(&self, picture: &Picture, point: [f32; 3]) -> Rgb {
        let camera = self.app.world().entity(self.camera);
        let (lens, place) = (camera.get::<Camera>().unwrap(), camera.get().unwrap());
        picture.at(lens.world_to_viewport(place, point.into()).unwrap())
    }
}

fn brightness(pixel: Rgb) -> u32 {
    pixel.map(u32::from).iter().sum()
}

/// Which of red, green and blue stands out.
fn hue(pixel: Rgb) -> &'static str {
    let leads = |at: usize| (1..3).all(|step| pixel[at] / 2 > pixel[(at + step) % 3]);
    (0..3).find(|&at| leads(at)).map_or("none", |at| ["red", "green", "blue"][at])
}
