//! Maps under avian3d.

mod buoyancy;
mod colliders;
mod pieces;
mod props;
mod sensors;
mod sliding;
mod surroundings;

use avian3d::prelude::*;
use bevy::prelude::*;
use voxpad::{Map, VoxpadPhysicsPlugin};

use super::Game;

pub fn game() -> Game {
    game_with(|_| {})
}

pub fn game_with(set_up: impl FnOnce(&mut App)) -> Game {
    Game::with(|app| {
        set_up(app.add_plugins((PhysicsPlugins::default(), VoxpadPhysicsPlugin::default())));
    })
}

impl Game {
    /// Shows a map, and runs until the simulation has it.
    pub fn show_solid(&mut self, map: Map, at: Transform) -> Entity {
        let entity = self.show(map, at);
        self.until(|game| game.has::<Collider>(entity));
        self.steps(1);
        entity
    }

    /// Runs steps of the simulation, however many frames that takes.
    pub fn steps(&mut self, count: usize) {
        let clock = |game: &mut Self| game.world().resource::<Time<Physics>>().elapsed();
        for _ in 0..count {
            let before = clock(self);
            self.frames(1);
            self.until(|game| clock(game) > before);
        }
    }

    pub fn body(&mut self, collider: Collider, at: Vec3, more: impl Bundle) -> Entity {
        let body = (RigidBody::Dynamic, collider, Transform::from_translation(at));
        self.world().spawn(body).insert(more).id()
    }

    pub fn position(&self, body: Entity) -> Vec3 {
        self.get::<Position>(body).0
    }
}
