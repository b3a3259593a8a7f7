//! A project that is loaded with one line, and its exits.

use std::fs;

use bevy::prelude::*;
use voxpad::{VoxpadPlay, VoxpadPlayPlugin, VoxpadProject, VoxpadRun};

use super::Game;

#[test]
fn an_exit_leads_to_its_spawn_in_the_next_level() {
    let mut game = Game::with(|app| _ = app.add_plugins(VoxpadPlayPlugin::default()));
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-3-project");
    for file in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), game.assets.path().join(file.file_name())).unwrap();
    }
    let handle = game.world().resource::<AssetServer>().load("voxpad.project.ron");
    let entity = game.world().spawn((VoxpadProject::new(handle), VoxpadPlay::default())).id();
    let feet = |game: &mut Game| game.world().get_resource::<VoxpadRun>().map(VoxpadRun::feet);
    game.until(|game| feet(game).is_some());
    assert_eq!(game.get::<VoxpadProject>(entity).level(), Some("Hub"));

    game.world().resource_mut::<VoxpadRun>().steer(Vec2::Y);
    game.until(|game| feet(game).is_some_and(|it| it.z == 2.5));
    let project = game.get::<VoxpadProject>(entity);
    assert_eq!((project.level(), project.spawn()), (Some("Cave"), "back door"));
    assert_eq!(game.marker_count(), 4);

    game.world().get_mut::<VoxpadProject>(entity).unwrap().go_to("Nowhere", "");
    game.frames(3);
    assert_eq!(game.get::<VoxpadProject>(entity).level(), Some("Cave"));
}
