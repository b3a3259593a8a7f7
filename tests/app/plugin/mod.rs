//! The games' plugin in an app with no renderer, as on a server. These need no Xvfb.

mod floats;
mod markers;
#[cfg(feature = "avian")]
mod physics;
mod projects;
mod queries;
mod reloading;
mod roles;
mod surroundings;

use std::time::{Duration, Instant};

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use tempfile::TempDir;
use voxpad::unstable::map::{Edit, MarkerKind, Markers, Property};
use voxpad::{Map, Marker, MarkerId, Value, VoxpadMap, VoxpadMaps, VoxpadMarker, VoxpadPlugin};

/// Each frame is one fixed step.
pub struct Game {
    pub app: App,
    pub assets: TempDir,
}

impl Game {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(set_up: impl FnOnce(&mut App)) -> Self {
        let (mut app, assets) = (App::new(), TempDir::new().unwrap());
        let file_path = assets.path().to_string_lossy().into();
        app.add_plugins((MinimalPlugins, AssetPlugin { file_path, ..default() }, TransformPlugin))
            .add_plugins(VoxpadPlugin::default())
            .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        set_up(&mut app);
        app.finish();
        app.cleanup();
        Self { app, assets }
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames while workers do their part.
    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
            self.frames(1);
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn show(&mut self, map: Map, at: Transform) -> Entity {
        let handle = self.world().resource_mut::<Assets<Map>>().add(map);
        let entity = self.world().spawn((VoxpadMap::new(handle), at)).id();
        self.frames(1);
        entity
    }

    /// Starts loading a file of the assets folder.
    pub fn load(&mut self, name: &'static str) -> Entity {
        let handle = self.world().resource::<AssetServer>().load(name);
        self.world().spawn(VoxpadMap::new(handle)).id()
    }

    pub fn handle(&self, map: Entity) -> Handle<Map> {
        self.get::<VoxpadMap>(map).handle().clone()
    }

    /// Replaces the asset with a changed copy, and runs a frame.
    pub fn edit(&mut self, map: Entity, change: impl FnOnce(&mut Map)) {
        let handle = self.handle(map);
        let mut maps = self.world().resource_mut::<Assets<Map>>();
        let mut copy = maps.get(&handle).unwrap().clone();
        change(&mut copy);
        maps.insert(&handle, copy).unwrap();
        self.frames(1);
    }

    pub fn ask<T: 'static>(
        &mut self,
        question: impl Fn(&VoxpadMaps) -> T + Send + Sync + 'static,
    ) -> T {
        self.world().run_system_once(move |maps: VoxpadMaps| question(&maps)).unwrap()
    }

    pub fn marker(&mut self, map: Entity, number: u64) -> Option<Entity> {
        self.ask(move |maps| maps.marker(map, id(number)))
    }

    pub fn marker_count(&mut self) -> usize {
        self.world().query::<&VoxpadMarker>().iter(self.app.world()).count()
    }

    #[track_caller]
    pub fn get<T: Component>(&self, entity: Entity) -> &T {
        self.app.world().get(entity).unwrap()
    }

    pub fn has<T: Component>(&self, entity: Entity) -> bool {
        self.app.world().get::<T>(entity).is_some()
    }
}

pub fn id(number: u64) -> MarkerId {
    MarkerId::from_bits(number)
}

pub fn marker(number: u64, kind: &str, x: i32) -> Marker {
    Marker::new(id(number), kind, IVec3::new(x, 1, 2))
}

pub fn change_markers(map: &mut Map, change: impl FnOnce(&mut Markers)) {
    let mut markers = Markers::clone(map.marker_set());
    change(&mut markers);
    map.apply(&Edit::default().with_markers(markers)).unwrap();
}

pub fn put(map: &mut Map, marker: Marker) {
    change_markers(map, |markers| markers.put(marker).unwrap());
}

/// A floor with a spawn (1), two pickups (2 and 3), and a lever (4) that is linked to pickup 3.
pub fn level() -> Map {
    let mut map = crate::maps::floor();
    let lever =
        MarkerKind::new("lever", "pin", [0; 3]).with(Property::new("opens", Value::Link(None)));
    change_markers(&mut map, |markers| markers.put_kind(lever).unwrap());
    put(&mut map, marker(1, "spawn", 1));
    put(&mut map, marker(2, "pickup", 3).with_property("value", Value::Number(5.0)));
    put(&mut map, marker(3, "pickup", 5).with_name("Key"));
    put(&mut map, marker(4, "lever", 7).with_property("opens", Value::Link(Some(id(3)))));
    map
}
