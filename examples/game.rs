//! A whole game: `cargo run --example game [MAP | PROJECT] [ROUTE]`. WASD runs, Space jumps, Q and E turn.

mod tooling;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};
use voxpad::{
    PlayEvent, VoxpadMap, VoxpadPlay, VoxpadPlayPlugin, VoxpadPlugin, VoxpadProject, VoxpadRun,
};

fn main() -> Result<AppExit> {
    let mut app = tooling::app()?;
    app.add_plugins((VoxpadPlugin::default(), VoxpadPlayPlugin::default()));
    Ok(app.add_systems(Startup, set_up).add_systems(Update, (steer, tell)).run())
}

fn set_up(mut commands: Commands, assets: Res<AssetServer>, args: Res<tooling::Args>) {
    let play = args.route.clone().map_or_else(VoxpadPlay::default, VoxpadPlay::along);
    match args.name.ends_with("voxpad.project.ron") {
        true => commands.spawn((VoxpadProject::new(assets.load(args.name.clone())), play)),
        false => commands.spawn((VoxpadMap::new(assets.load(args.name.clone())), play)),
    };
    commands.spawn((Camera3d::default(), Tonemapping::None));
}

fn steer(mut run: If<ResMut<VoxpadRun>>, keys: Res<ButtonInput<KeyCode>>, time: Res<Time>) {
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    run.steer(vec2(axis(KeyCode::KeyA, KeyCode::KeyD), axis(KeyCode::KeyS, KeyCode::KeyW)));
    run.look(Vec2::X * axis(KeyCode::KeyQ, KeyCode::KeyE) * 2.5 * time.delta_secs());
    if keys.just_pressed(KeyCode::Space) {
        run.jump();
    }
}

fn tell(
    mut events: MessageReader<PlayEvent>,
    run: If<Res<VoxpadRun>>,
    mut at: Single<&mut Window>,
) {
    if events.read().count() > 0 {
        at.title =
            format!("{}Score: {}", if run.is_finished() { "Goal! " } else { "" }, run.score());
        println!("{} after {:.2} s", at.title, run.seconds());
    }
}
