//! Seeded changes of every kind. The store's tests use them too.

use std::sync::Arc;

use fastrand::Rng;
use glam::Vec3Swizzles;
use voxpad::unstable::edit::{
    CellSide, Change, Construction, Flight, MarkerChange, Mirror, Mix, Piece, PlaceMode, Placement,
    Pose, Roof, RoofKind, Sculpt, Sculpting, Selection, SelectionChange, TypeChange,
};
use voxpad::unstable::map::Orientation;
use voxpad::unstable::map::{
    BlockTypes, Face, Form, Look, MarkerKind, Property, Shape, Tile, TimeOfDay,
};
use voxpad::unstable::{art, water};
use voxpad::{BlockType, Facing, IVec3, Map, Marker, MarkerId, Region, Transparency, Value};

use crate::fixtures::*;

pub fn random_orientation(rng: &mut Rng) -> Orientation {
    (0..rng.u8(..7)).fold(Orientation::default(), |way, _| match rng.usize(..6) {
        axis @ 0..3 => way.flipped(axis),
        _ => way.turned(),
    })
}

fn random_box(rng: &mut Rng, within: Region) -> Region {
    Region::spanning(random_position(rng, within), random_position(rng, within))
}

fn random_selection(rng: &mut Rng, map: &Map) -> Selection {
    match rng.choice(map.blocks().map(|(cell, _)| cell).collect::<Vec<_>>()) {
        Some(start) if rng.bool() => Selection::connected(map, start, map.bounds()),
        _ => Selection::of_box(random_box(rng, map.bounds())),
    }
}

fn random_mirror(rng: &mut Rng, map: &Map) -> Mirror {
    let axes = Mirror::AXES.into_iter().filter(|_| rng.u8(..3) == 0).collect::<Vec<_>>();
    axes.into_iter()
        .fold(Mirror::default(), |mirror, axis| mirror.toggled(axis, random_box(rng, map.bounds())))
}

fn random_type_change(rng: &mut Rng, map: &Map) -> TypeChange {
    let types = map.types();
    // The fixtures draw with some of the types by name, so those stay.
    let name = rng.choice(["stone", "lamp", "glass", "leaves"]).unwrap();
    let own = types.iter().map(|(id, _)| id).skip(art::builtin_blocks().len());
    match rng.choice(own.collect::<Vec<_>>()) {
        Some(id) if rng.bool() => {
            TypeChange::Remove { id, successor: types.find(name).filter(|_| rng.bool()) }
        }
        _ if rng.u8(..4) == 0 => {
            let mut types = BlockTypes::clone(types);
            types.put_tile("own:0,0", Tile::new(vec![[rng.u8(..); 4]; 16]).unwrap()).unwrap();
            TypeChange::Tiles(Arc::new(types))
        }
        _ => {
            let replaces = types.find(name).filter(|_| rng.bool());
            let name = replaces.map_or_else(|| format!("own_{}", rng.u32(..)), |_| name.to_owned());
            let look = match types.tiles().iter().next() {
                Some((tile, _)) => Look::Tiles([tile; 6].map(String::from)),
                None => Look::Color([rng.u8(..), 90, 20, 255]),
            };
            let block = BlockType::new(name, look)
                .with_transparency(
                    rng.choice([Transparency::Opaque, Transparency::Cutout]).unwrap(),
                )
                .with_light(rng.u8(..3) * 7)
                .with_solid(rng.bool())
                .with_invisible(rng.u8(..5) == 0);
            TypeChange::Put { replaces, block: Box::new(block) }
        }
    }
}

fn random_marker_change(rng: &mut Rng, map: &Map) -> MarkerChange {
    // Copies get random ids, and so the map's own order does not follow from the seed.
    let mut markers: Vec<_> = map.markers().collect();
    markers.sort_by_key(|&marker| {
        let corners = [marker.region().min(), marker.region().end()].map(|at| at.to_array());
        (corners, marker.kind(), marker.facing() as u8)
    });
    let some_id = rng.choice(markers).map(Marker::id);
    let kind = rng.choice(map.marker_set().kinds()).unwrap();
    match (rng.u8(..6), some_id) {
        (0, Some(id)) => MarkerChange::Remove(id),
        (1, _) if !kind.is_builtin() => MarkerChange::RemoveKind {
            name: kind.name.clone(),
            successor: rng.bool().then(|| "goal".into()),
        },
        (2, _) => {
            let own = MarkerKind::new(format!("kind_{}", rng.u32(..)), "pin", [1, 2, 3]);
            let replaces = (!kind.is_builtin()).then(|| kind.name.clone());
            MarkerChange::PutKind {
                renames: Vec::new(),
                replaces,
                kind: own.with(Property::new("to", Value::Link(None))),
            }
        }
        _ => {
            let marker = Marker::new(MarkerId::from_bits(rng.u64(..)), "", IVec3::ZERO)
                .with_region(random_box(rng, map.bounds()))
                .with_facing(Facing::ALL[rng.usize(..4)])
                .with_property("to", Value::Link(some_id));
            MarkerChange::Put(vec![kind.conformed(marker)])
        }
    }
}

/// Doors and panes are left out: the oracles for faces and light know only the plain shapes.
fn random_construction(rng: &mut Rng, map: &Map) -> Construction {
    let blocks: Vec<_> = map.blocks().map(|(cell, _)| cell).collect();
    let ends = [(); 2].map(|()| CellSide {
        cell: rng.choice(&blocks).copied().unwrap_or(map.bounds().min() - IVec3::Y),
        face: rng.choice(Face::ALL).unwrap(),
    });
    let shape = rng.choice([Shape::Ramp, Shape::Stairs]).unwrap();
    let slope = random_block(rng, map).with_form(Form::new(shape, Facing::East, false));
    let (touched, width) = (ends[0], rng.i32(1..5));
    if rng.bool() {
        let (ahead, is_supported) = (rng.choice(Facing::ALL).unwrap(), rng.bool());
        return Construction::Flight(Flight {
            mix: Mix::NONE,
            ends,
            ahead,
            width,
            is_supported,
            step: slope,
        });
    }
    Construction::Roof(Roof {
        mix: Mix::NONE,
        touched,
        area: rng.bool().then(|| random_box(rng, map.bounds())),
        kind: rng.choice(RoofKind::ALL).unwrap(),
        overhang: width - 1,
        is_turned: rng.bool(),
        slope,
    })
}

pub fn random_change(rng: &mut Rng, map: &Map) -> Change {
    let bounds = map.bounds();
    match rng.u8(..16) {
        0 if rng.bool() => Change::Build(random_construction(rng, map), random_mirror(rng, map)),
        0..=3 => Change::Blocks(random_plan(rng, map), random_mirror(rng, map)),
        4..=6 => {
            let pose = |rng: &mut Rng| {
                Pose::filling(random_box(rng, bounds)).oriented(random_orientation(rng))
            };
            let mode = rng
                .choice([PlaceMode::Move, PlaceMode::Paste, PlaceMode::Carve, PlaceMode::Scatter])
                .unwrap();
            if mode == PlaceMode::Move {
                let piece = Piece::in_place(random_selection(rng, map));
                return Change::Place(Placement::new(piece, mode, vec![pose(rng)]));
            }
            let piece = match rng.choice(art::builtin_stamps()).filter(|_| rng.bool()) {
                Some((_, stamp)) => Piece::of_stamp(stamp),
                None => Piece::copied(map, random_selection(rng, map)),
            };
            let mut placement = Placement::new(piece, mode, vec![pose(rng), pose(rng)]);
            placement.mirror = random_mirror(rng, map);
            Change::Place(placement)
        }
        7 | 8 => {
            let plain = map.types().iter().filter(|(_, block)| !block.model().has_boxes());
            let (from, last) = (random_block(rng, map), plain.last().unwrap().0);
            let replace = SelectionChange::Replace { from: from.block().unwrap(), to: last };
            let treatment = rng.choice([
                SelectionChange::Delete,
                SelectionChange::Fill(from, Mix::NONE),
                replace,
                replace,
            ]);
            Change::Selected(random_selection(rng, map), treatment.unwrap())
        }
        9 => Change::Sculpt(Sculpt {
            mix: Mix::NONE,
            kind: rng.choice(Sculpting::ALL).unwrap(),
            path: (0..3).map(|_| random_position(rng, bounds).xz()).collect(),
            size: rng.i32(1..14),
            level: random_position(rng, bounds).y,
            ceiling: random_position(rng, bounds).y + 6,
            cell: cell(map, "grass"),
        }),
        10 | 11 => Change::Markers(random_marker_change(rng, map)),
        12 | 13 => Change::Types(random_type_change(rng, map)),
        14 => {
            let shift =
                |rng: &mut Rng| random_position(rng, Region::spanning(at(-3, -3, -3), at(3, 3, 3)));
            Change::Resize(Region::spanning(bounds.min() + shift(rng), bounds.end() + shift(rng)))
        }
        _ if rng.bool() => Change::Time(TimeOfDay::from_hours(rng.f32() * 24.0)),
        _ => Change::Sea(rng.bool().then(|| water::PRESETS[rng.usize(..4)].1(3.0))),
    }
}
