//! The space that the blocks of each tag fill, as few convex pieces, for an engine's areas.

use std::collections::{BTreeMap, BTreeSet};

use gltf_json::{Index, Node};

use super::container::Container;
use super::part::{self, Part};
use crate::collide::Convex;
use crate::format::ExportError;
use crate::map::{CHUNK_ROWS, CHUNK_SIDE, Chunk, ChunkPos, Map, Rows, Solid};
use crate::play::Parted;

/// The least that a piece takes in the file: six numbers such as `1.0,`.
const PIECE_BYTES: usize = 24;

/// A tag, and whether the blocks that have it are solid.
type Key<'a> = (&'a str, bool);

/// Adds a node for each tag in use, or two if only some of its blocks are solid.
pub fn add(glb: &mut Container, parted: &Parted) -> Result<Option<Index<Node>>, ExportError> {
    let (mut nodes, mut bytes) = (Vec::new(), 0);
    for (marker, map) in part::each(parted) {
        let mut all = BTreeMap::<Key, (Vec<[f32; 6]>, Vec<Vec<f32>>)>::new();
        for pos in map.used_chunks() {
            for key in keys_in(map, pos) {
                let (boxes, wedges) = all.entry(key).or_default();
                for piece in pieces(map, pos, key) {
                    let (min, max) = (piece.min, piece.max);
                    match piece.slope {
                        None => boxes.push([min.x, min.y, min.z, max.x, max.y, max.z]),
                        Some(_) => {
                            wedges.push(piece.corners().flat_map(|it| it.to_array()).collect())
                        }
                    }
                    bytes += PIECE_BYTES;
                }
                glb.buffer.check(bytes)?;
                glb.buffer.check_room(4 * bytes)?;
            }
        }
        for ((tag, solid), (boxes, wedges)) in all {
            let name = Some(format!("tag_{}", nodes.len()));
            let node = glb.root.push(Node { name, ..Node::default() });
            nodes.push(Part::Tag { tag, solid, boxes, wedges }.mark(glb, node, marker)?);
        }
    }
    Ok(glb.group("tags", nodes))
}

fn keys_in(map: &Map, pos: ChunkPos) -> BTreeSet<Key<'_>> {
    let blocks = map.chunk(pos).runs().into_iter().filter_map(|run| map.types().of(run.cell));
    blocks.flat_map(|block| block.tags().map(|tag| (tag, block.is_solid()))).collect()
}

/// In the map's coordinates. A block that is not solid counts with its whole cell.
fn pieces(map: &Map, pos: ChunkPos, (tag, is_solid): Key) -> impl Iterator<Item = Convex> {
    let (chunk, mut rows): (_, Rows) = (map.chunk(pos), [0; CHUNK_ROWS]);
    for run in chunk.runs() {
        if map.types().of(run.cell).is_some_and(|it| it.has_tag(tag) && it.is_solid() == is_solid) {
            run.indices().for_each(|index| rows[index / CHUNK_SIDE] |= 1 << (index % CHUNK_SIDE));
        }
    }
    let solid_in = |index| match is_solid {
        true => map.solid_in(pos.origin() + Chunk::offset_of(index)),
        false => Solid::CUBE,
    };
    let origin = pos.origin().as_vec3();
    let moved = move |it: Convex| Convex { min: it.min + origin, max: it.max + origin, ..it };
    Convex::of_cells(chunk, &rows, solid_in).into_iter().map(moved)
}
