//! The entities and meshes of the streamer's slots. They are hidden and reused, never given up, so
//! their number depends on the view distance and not on the land.

use std::ops::Range;

use bevy::prelude::*;

use crate::game::looks::Materials;
use crate::game::parts::{LayerMeshes, blank_mesh, placed_at, spawn_part};
use crate::mesh::Layer;
use crate::stream::{StackChange, StackPos};

type Part = (Entity, Handle<Mesh>);

#[derive(Default)]
pub(super) struct Slots(Vec<Slot>);

#[derive(Default)]
struct Slot {
    stack: Option<StackPos>,
    /// For each level, and in it for each layer.
    parts: Vec<[Option<Part>; 3]>,
}

impl Slots {
    /// Gives the stack that the slot held before. New entities are children of `parent`.
    pub fn show(
        &mut self,
        change: StackChange<LayerMeshes>,
        levels: Range<i32>,
        materials: &Materials,
        parent: Entity,
        commands: &mut Commands,
        meshes: &mut Assets<Mesh>,
    ) -> Option<StackPos> {
        self.0.resize_with(self.0.len().max(change.slot + 1), Slot::default);
        let slot = &mut self.0[change.slot];
        slot.parts.resize_with(levels.len(), Default::default);
        let old = std::mem::replace(&mut slot.stack, change.stack.as_ref().map(|(new, _)| *new));
        let (stack, chunks) = change.stack.unwrap_or_default();
        let mut chunks = chunks.into_iter();
        for (pos, parts) in levels.map(|level| stack.chunk(level)).zip(&mut slot.parts) {
            let layers = Layer::ALL.into_iter().zip(chunks.next().flatten().unwrap_or_default());
            for ((layer, mesh), part) in layers.zip(parts) {
                // Terrain has nothing translucent, but the map's edge may.
                if part.is_none() && (layer != Layer::Translucent || mesh.is_some()) {
                    let handle = meshes.add(blank_mesh());
                    let entity =
                        spawn_part(pos, layer, handle.clone(), materials, parent, commands);
                    *part = Some((entity, handle));
                }
                let Some((entity, handle)) = part else { continue };
                let mut entity = commands.entity(*entity);
                if let Some(mesh) = mesh {
                    meshes.insert(&*handle, mesh).expect("a strong handle keeps its asset's slot");
                    entity.try_insert((placed_at(pos), Visibility::Inherited));
                } else {
                    entity.try_insert(Visibility::Hidden);
                }
            }
        }
        old
    }

    /// Gives up the slots from `count` on.
    pub fn truncate(&mut self, count: usize, commands: &mut Commands) {
        let parts = self.0.drain(count.min(self.0.len())..).flat_map(|slot| slot.parts);
        for (entity, _) in parts.flatten().flatten() {
            commands.entity(entity).try_despawn();
        }
    }

    pub fn clear(&mut self, commands: &mut Commands) {
        self.truncate(0, commands);
    }
}
