//! The game plugin, drawn without a window, from inside a closed room against a magenta sky.

use std::sync::{Arc, Mutex};

use bevy::app::PluginsState;
use bevy::camera::RenderTarget;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::ExitCondition;
use bevy::winit::WinitPlugin;
use fastrand::Rng;
use voxpad::unstable::game::DrawnChunks;
use voxpad::unstable::map::{Cell, Edit, Form, Look};
use voxpad::{BlockType, Map, Region, VoxpadMap, VoxpadPlugin};

use crate::maps::*;

const SIZE: IVec3 = IVec3::new(90, 44, 90);

struct Studio {
    app: App,
    camera: Entity,
    film: Handle<Image>,
}

impl Studio {
    fn showing(map: &Map) -> Self {
        let plugins = DefaultPlugins
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>()
            .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
            .disable::<bevy::log::LogPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins, VoxpadPlugin::default()))
            .insert_resource(ClearColor(Color::srgb(1.0, 0.0, 1.0)));
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();

        let world = app.world_mut();
        let film = world.add_asset(Image::new_target_texture(
            640,
            480,
            TextureFormat::Rgba8UnormSrgb,
            None,
        ));
        let settings = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
        let camera =
            world.spawn((Camera3d::default(), RenderTarget::from(film.clone()), settings)).id();
        let handle = world.add_asset(map.clone());
        let level = world.spawn(VoxpadMap::new(handle)).id();
        while !app.world().get::<DrawnChunks>(level).unwrap().is_settled(map) {
            app.update();
        }
        Self { app, camera, film }
    }

    fn photograph(&mut self, from: Transform) -> Vec<[u8; 4]> {
        let developed = Arc::new(Mutex::new(None));
        let tray = developed.clone();
        let world = self.app.world_mut();
        world.entity_mut(self.camera).insert(from);
        world.spawn(Screenshot::image(self.film.clone())).observe(
            move |shot: On<ScreenshotCaptured>| {
                *tray.lock().unwrap() = shot.image.data.clone();
            },
        );
        loop {
            self.app.update();
            if let Some(bytes) = developed.lock().unwrap().take() {
                return bytes.as_chunks().0.to_vec();
            }
        }
    }
}

/// Flat walls across several chunks, with lumps of every shape, so that long quads meet short ones.
/// All of it has one green tile, whose neighbours in the tile array are of other colours.
fn uneven_room(rng: &mut Rng) -> Map {
    let mut map = empty(SIZE.x, SIZE.y, SIZE.z);
    let green =
        |name: &str| BlockType::new(name, Look::Tiles([(); 6].map(|()| "green".to_owned())));
    let [wall, patch, lamp] = [green("wall"), green("patch"), green("glow").with_light(15)]
        .map(|block| map.add_block_type(block).unwrap());
    let inside = Region::spanning(IVec3::ONE, SIZE - 2);
    let core = Region::spanning(IVec3::splat(2), SIZE - 3);
    let forms: Vec<_> = Form::all().collect();
    let mut cells = Vec::new();
    for cell in map.bounds().cells().filter(|&cell| !core.contains(cell)) {
        let block = match rng.u32(..150) {
            0 => lamp,
            1..4 => patch,
            _ => wall,
        };
        if !inside.contains(cell) {
            cells.push((cell, Cell::cube(block)));
        } else if rng.u32(..40) == 0 {
            let form = rng.choice(&forms).unwrap();
            cells.push((
                cell,
                Cell::shaped(block, form.shape(), form.facing(), form.is_upside_down()),
            ));
        }
    }
    map.apply(&Edit::of_cells(cells)).unwrap();
    map
}

#[test]
fn no_crack_shows_between_quads_and_no_tile_bleeds_at_any_distance_or_angle() {
    let mut rng = Rng::with_seed(14);
    let mut studio = Studio::showing(&uneven_room(&mut rng));
    let is_sky = |&[r, g, b, _]: &[u8; 4]| r > g.saturating_add(100) && b > g.saturating_add(100);
    let is_green = |&[r, g, b, _]: &[u8; 4]| g >= r.saturating_sub(12) && g >= b;

    // From outside there is both sky and room, once the shaders have loaded.
    let outside =
        Transform::from_xyz(200.0, 150.0, 200.0).looking_at(SIZE.as_vec3() / 2.0, Vec3::Y);
    let ready = |pixels: Vec<[u8; 4]>| {
        pixels.iter().any(is_sky) && pixels.iter().any(|pixel| is_green(pixel) && pixel[1] > 80)
    };
    assert!((0..200).any(|_| ready(studio.photograph(outside))));

    for view in 0..50 {
        let mut somewhere =
            || 2.5 + Vec3::new(rng.f32(), rng.f32(), rng.f32()) * (SIZE.as_vec3() - 5.0);
        // Every other view skims the floor.
        let eye = if view % 2 == 0 { somewhere() } else { somewhere().with_y(2.3) };
        let pixels =
            studio.photograph(Transform::from_translation(eye).looking_at(somewhere(), Vec3::Y));
        assert_eq!(pixels.iter().filter(|pixel| is_sky(pixel)).count(), 0, "cracks in view {view}");
        assert_eq!(
            pixels.iter().find(|pixel| !is_green(pixel)),
            None,
            "another tile in view {view}"
        );
        assert!(pixels.iter().any(|pixel| pixel[1] > 40), "view {view} shows lit walls");
    }
}
