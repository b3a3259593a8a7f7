//! Tints all that a player can get to: green, or red in a pit.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

use super::guides::Glass;
use crate::editor::runtime::Phase;
use crate::editor::state::{OpenMap, Playing, Routes, Toggles};
use crate::solve::Findings;

/// Above the ground, so that it does not flicker in it.
const LIFT: f32 = 0.04;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Phase::Show));
}

#[derive(Component)]
struct Tint;

/// Findings, and the level of the cutaway.
type Shown = Option<(Arc<Findings>, Option<i32>)>;

fn follow(
    mut commands: Commands,
    (open, playing): (Option<Res<OpenMap>>, Option<Res<Playing>>),
    (routes, toggles): (Res<Routes>, Res<Toggles>),
    old: Query<Entity, With<Tint>>,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<Glass>>),
    mut shown: Local<Shown>,
) {
    let cut = open.and_then(|open| open.workspace().sight().cut);
    let wanted =
        routes.latest().filter(|_| toggles.reach && playing.is_none()).map(|it| (it.clone(), cut));
    let identity = |it: &Shown| it.as_ref().map(|(findings, cut)| (Arc::as_ptr(findings), *cut));
    if identity(&wanted) == identity(&shown) {
        return;
    }
    *shown = wanted;
    old.iter().for_each(|old| commands.entity(old).despawn());
    let Some((findings, _)) = &*shown else { return };
    let seen = findings.reach.iter().filter(|feet| cut.is_none_or(|level| feet.y < level as f32));
    let is_in_pit = |feet: &Vec3| {
        findings.pits.iter().any(|pit| pit.contains((feet + LIFT).floor().as_ivec3()))
    };
    let (trapped, free): (Vec<_>, Vec<_>) = seen.copied().partition(is_in_pit);
    for (places, color) in
        [(free, Color::srgba(0.1, 1.0, 0.75, 0.9)), (trapped, Color::srgba(1.0, 0.2, 0.2, 1.0))]
    {
        if !places.is_empty() {
            let glass = materials.add(Glass { color: color.into() });
            commands.spawn((Tint, Mesh3d(meshes.add(tiles(places))), MeshMaterial3d(glass)));
        }
    }
}

/// A square for each place, joined into strips along X.
fn tiles(mut places: Vec<Vec3>) -> Mesh {
    places.sort_unstable_by(|a, b| {
        a.y.total_cmp(&b.y).then(a.z.total_cmp(&b.z)).then(a.x.total_cmp(&b.x))
    });
    let strips = places.chunk_by(|a, b| *a + Vec3::X == *b).flat_map(|strip| {
        let (first, last) = (strip[0], strip[strip.len() - 1]);
        [(first, -0.5, -0.5), (first, -0.5, 0.5), (last, 0.5, 0.5), (last, 0.5, -0.5)]
    });
    let corners: Vec<_> = strips.map(|(middle, x, z)| middle + Vec3::new(x, LIFT, z)).collect();
    let indices =
        (0..corners.len() as u32 / 4).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|it| 4 * quad + it));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_indices(Indices::U32(indices.collect()))
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, vec![Vec3::Y; corners.len()])
        // The middle of a sheet of glass, which has no rim.
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, vec![Vec2::splat(0.5); corners.len()])
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, corners)
}
