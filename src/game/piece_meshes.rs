//! Draws gates and movers. Each is lit evenly by the light where it is, as a prop is.

use bevy::prelude::*;

use super::VoxpadMap;
use super::chunks::DrawnChunks;
use super::light::MapLight;
use super::looks::LookAssets;
use super::material::Shading;
use super::own_materials::{OwnMeshes, VoxpadBlockMaterials};
use super::pieces::PieceBlocks;
use super::quads::ShownMeshes;
use crate::light::FULL_SUN;
use crate::mesh::{MeshChange, Mesher};

/// The levels of light that a piece's meshes have, and its map's count of restyles then.
#[derive(Component, Default)]
#[require(ShownMeshes, OwnMeshes)]
pub(super) struct DrawnPiece(pub Option<(u8, u32)>);

type Drawn<'a> = (
    Entity,
    &'a PieceBlocks,
    &'a ChildOf,
    &'a mut DrawnPiece,
    &'a mut ShownMeshes,
    &'a mut OwnMeshes,
);
type Owner<'a> =
    (&'a mut DrawnChunks, &'a MapLight, Option<&'a Shading>, Option<&'a VoxpadBlockMaterials>);

pub(super) fn update(
    mut commands: Commands,
    mut pieces: Query<Drawn>,
    mut shown_maps: Query<Owner, With<VoxpadMap>>,
    places: Query<&Transform>,
    (mut assets, mut meshes): (LookAssets, ResMut<Assets<Mesh>>),
    mut mesher: Local<Option<Mesher>>,
) {
    for (entity, own, owner, mut drawn, mut scene, mut own_meshes) in &mut pieces {
        let (Ok((mut chunks, light, shading, own_materials)), Ok(place)) =
            (shown_maps.get_mut(own.map), places.get(owner.parent()))
        else {
            continue;
        };
        scene.set_style(shading.copied().unwrap_or_default(), None);
        let blocks = &own.piece.blocks;
        let half = blocks.bounds().size().as_vec3() / 2.0;
        let levels = brightest(light, place.translation + Vec3::Y * half.y, half);
        if drawn.0 == Some((levels, chunks.restyles())) {
            continue;
        }
        let Some(materials) = chunks.materials_for(blocks.types(), blocks, &mut assets) else {
            continue;
        };
        for pos in blocks.used_chunks() {
            let mesh = Some(mesher.get_or_insert_default().mesh_evenly_lit(blocks, levels, pos));
            let change = MeshChange { pos, mesh };
            let made = own_materials.iter().flat_map(|it| it.meshes(&change, blocks.types()));
            own_meshes.replace(pos, made, entity, &mut meshes, &mut commands);
            scene.show_chunk(change, &materials);
        }
        drawn.0 = Some((levels, chunks.restyles()));
    }
}

/// Of the middle of a box and the cells beside its faces, since some of those may be in a wall.
fn brightest(light: &MapLight, middle: Vec3, half: Vec3) -> u8 {
    let ways = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).chain([Vec3::ZERO]);
    let lights = ways.filter_map(|way| light.at((middle + way * (half + 0.5)).floor().as_ivec3()));
    let levels =
        lights.map(|it| [it.sky(), it.glow()]).reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])]);
    levels.map_or(FULL_SUN, |[sky, glow]| sky << 4 | glow)
}
