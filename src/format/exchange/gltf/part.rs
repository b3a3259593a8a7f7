//! The extras that say what a node is for, since an importer may change its name.

use gltf_json::{Index, Node};
use serde::Serialize;

use super::container::{Container, extras};
use crate::format::ExportError;
use crate::map::{Map, MarkerId};
use crate::play::Parted;

#[derive(Serialize)]
#[serde(tag = "part", rename_all = "lowercase")]
pub enum Part<'a> {
    /// Draws the blocks of a gate or a mover.
    Piece,
    Solid,
    Steps {
        wedges: Vec<Vec<f32>>,
    },
    Tag {
        tag: &'a str,
        solid: bool,
        boxes: Vec<[f32; 6]>,
        wedges: Vec<Vec<f32>>,
    },
    Lamp {
        light: u8,
    },
    Sea {
        beds: Vec<i32>,
    },
    Float {
        size: [f32; 3],
        density: f32,
    },
}

#[derive(Serialize)]
struct PartExtras<'a> {
    #[serde(flatten)]
    part: Part<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marker: Option<String>,
}

impl Part<'_> {
    /// Makes it the extras of `node`. `marker` is the gate or the mover that it goes with.
    pub fn mark(
        self,
        glb: &mut Container,
        node: Index<Node>,
        marker: Option<MarkerId>,
    ) -> Result<Index<Node>, ExportError> {
        let marker = marker.map(|id| id.to_string());
        glb.root.nodes[node.value()].extras = extras(PartExtras { part: self, marker })?;
        Ok(node)
    }
}

/// The blocks that stay where they are, and then those of each gate and mover.
pub fn each(parted: &Parted) -> impl Iterator<Item = (Option<MarkerId>, &Map)> {
    let pieces = parted.pieces.iter().map(|piece| (Some(piece.marker), &piece.blocks));
    [(None, &parted.fixed)].into_iter().chain(pieces)
}
