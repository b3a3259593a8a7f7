//! The props that come with the editor. Maps store their names. Each has its front to +Z.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use glam::{IVec3, Vec3};

use super::palette::{
    BLACK, BLUE, Color, DARK_STONE, DARK_WOOD, GOLD, GREEN, RED, SAND, STEEL, STONE, WOOD, rgb,
};
use crate::map::{Prop, Region, Voxels};

static PROPS: LazyLock<[(&str, Prop); 9]> = LazyLock::new(|| {
    let solid = |prop| Prop { is_solid: true, ..prop };
    [
        ("key", Prop { offset: Vec3::Y / 4.0, ..key().finish() }),
        ("chest", solid(chest().finish())),
        ("lever", lever().finish()),
        ("barrel", solid(barrel().finish())),
        ("sign", sign().finish()),
        ("guard", guard().finish()),
        ("plate", plate().finish()),
        ("spring", spring().finish()),
        ("exit", exit().finish()),
    ]
});

/// Each with its name, set up as a new kind takes it.
pub fn builtin_props() -> &'static [(&'static str, Prop)] {
    &*PROPS
}

pub fn builtin_prop(name: &str) -> Option<&'static Prop> {
    PROPS.iter().find(|(own, _)| *own == name).map(|(_, prop)| prop)
}

/// The name of the built-in prop that has this model.
pub fn prop_name(model: &Arc<Voxels>) -> Option<&'static str> {
    PROPS.iter().find(|(_, prop)| prop.model == *model).map(|&(name, _)| name)
}

fn key() -> Sculpture {
    let mut key = Sculpture::default();
    key.fill([1, 8, 0], [6, 13, 1], GOLD.tone(1));
    key.fill([0, 9, 0], [7, 12, 1], GOLD.tone(1));
    key.fill([2, 10, 0], [5, 11, 1], EMPTY);
    key.fill([3, 0, 0], [4, 7, 1], GOLD.tone(0));
    key.fill([2, 6, 0], [5, 6, 1], GOLD.tone(-2));
    key.fill([5, 0, 0], [7, 0, 1], GOLD.tone(0));
    key.fill([5, 1, 0], [5, 1, 1], GOLD.tone(0));
    key.fill([5, 2, 0], [6, 2, 1], GOLD.tone(0));
    key
}

fn chest() -> Sculpture {
    let mut chest = Sculpture::default();
    let mut slice = |[from, to]: [i32; 2], body: [Color; 2]| {
        chest.fill([from, 0, 1], [to, 6, 10], body[0]);
        for (top, inset) in [(9, 0), (10, 1), (11, 3)] {
            chest.fill([from, 7, 1 + inset], [to, top, 10 - inset], body[1]);
        }
    };
    slice([0, 13], [DARK_WOOD.tone(2), DARK_WOOD.tone(4)]);
    for band in [[1, 2], [11, 12]] {
        slice(band, [GOLD.tone(-1), GOLD.tone(0)]);
    }
    chest.fill([0, 6, 1], [13, 6, 10], DARK_WOOD.tone(-2));
    chest.fill([0, 0, 1], [13, 0, 10], DARK_STONE.tone(0));
    chest.fill([5, 4, 11], [8, 7, 11], GOLD.tone(1));
    chest.fill([6, 5, 11], [7, 5, 11], BLACK.tone(0));
    chest
}

fn lever() -> Sculpture {
    let mut lever = Sculpture::default();
    lever.fill([0, 0, 0], [7, 1, 11], STONE.tone(-1));
    lever.fill([1, 2, 2], [6, 3, 9], STEEL.tone(-2));
    lever.fill([2, 4, 4], [5, 4, 7], STEEL.tone(-2));
    lever.fill([3, 3, 3], [4, 3, 8], BLACK.tone(0));
    for step in 0..4 {
        lever.fill([3, 4 + 2 * step, 5 + step], [4, 5 + 2 * step, 6 + step], WOOD.tone(0));
    }
    lever.fill([2, 12, 8], [5, 14, 11], RED.tone(0));
    lever
}

fn barrel() -> Sculpture {
    let mut barrel = Sculpture::default();
    for at in Region::new(IVec3::ZERO, IVec3::new(14, 16, 14)).cells() {
        let [long, short] =
            [i32::max, i32::min].map(|pick| pick((2 * at.x - 13).abs(), (2 * at.z - 13).abs()));
        // In half voxels. Eight flat sides merge into few faces.
        let is_within = |radius: i32| long <= radius && long + short <= radius + 7;
        let color = match at.y {
            _ if !is_within(if (3..13).contains(&at.y) { 13 } else { 11 }) => continue,
            15 if is_within(9) => continue,
            14 if is_within(9) => WOOD.tone(1),
            3 | 12 => STEEL.tone(-3),
            _ => WOOD.tone(if short % 8 == 1 { -3 } else { -1 }),
        };
        barrel.0.insert(at, color);
    }
    barrel
}

fn sign() -> Sculpture {
    let mut sign = Sculpture::default();
    sign.fill([7, 0, 0], [8, 20, 1], DARK_WOOD.tone(1));
    sign.fill([0, 10, 2], [15, 19, 2], WOOD.tone(-2));
    sign.fill([1, 11, 2], [14, 18, 2], WOOD.tone(2));
    for (y, from, to) in [(17, 3, 7), (17, 9, 12), (15, 3, 4), (15, 6, 12), (13, 3, 9)] {
        sign.fill([from, y, 2], [to, y, 2], DARK_WOOD.tone(-1));
    }
    sign
}

fn guard() -> Sculpture {
    let (mut guard, skin) = (Sculpture::default(), rgb(0xf0b48c));
    for x in [4, 9] {
        guard.fill([x, 0, 2], [x + 2, 2, 6], DARK_WOOD.tone(-1));
        guard.fill([x, 3, 2], [x + 2, 8, 5], DARK_STONE.tone(1));
    }
    guard.fill([4, 8, 1], [11, 18, 6], RED.tone(-1));
    guard.fill([4, 11, 1], [11, 12, 6], DARK_WOOD.tone(0));
    guard.fill([7, 11, 6], [8, 12, 6], GOLD.tone(0));
    guard.fill([7, 15, 6], [8, 16, 6], GOLD.tone(0));
    for x in [2, 12] {
        guard.fill([x, 12, 2], [x + 1, 15, 5], STEEL.tone(-2));
        guard.fill([x, 16, 1], [x + 1, 18, 6], STEEL.tone(0));
        guard.fill([x, 10, 3], [x + 1, 11, 6], skin);
    }
    guard.fill([4, 19, 0], [11, 25, 7], STEEL.tone(0));
    guard.fill([5, 26, 1], [10, 26, 6], STEEL.tone(1));
    guard.fill([5, 19, 7], [10, 22, 7], skin);
    guard.fill([5, 21, 7], [5, 22, 7], BLACK.tone(0));
    guard.fill([10, 21, 7], [10, 22, 7], BLACK.tone(0));
    guard.fill([7, 21, 7], [8, 22, 7], STEEL.tone(1));
    guard.fill([7, 27, 0], [8, 28, 5], RED.tone(0));
    guard.fill([1, 0, 6], [1, 26, 6], WOOD.tone(-2));
    guard.fill([1, 27, 6], [1, 31, 6], STEEL.tone(3));
    guard.fill([0, 27, 6], [2, 28, 6], STEEL.tone(3));
    guard.fill([10, 7, 7], [15, 14, 7], SAND.tone(0));
    guard.fill([11, 6, 7], [14, 6, 7], SAND.tone(0));
    guard.fill([11, 8, 7], [14, 13, 7], BLUE.tone(-1));
    guard
}

fn plate() -> Sculpture {
    let mut plate = Sculpture::default();
    plate.fill([0, 0, 0], [15, 0, 15], STEEL.tone(-3));
    plate.fill([2, 1, 2], [13, 2, 13], RED.tone(0));
    plate.fill([5, 2, 5], [10, 2, 10], RED.tone(3));
    plate
}

fn spring() -> Sculpture {
    let mut spring = Sculpture::default();
    spring.fill([1, 0, 1], [12, 0, 12], DARK_STONE.tone(1));
    spring.fill([5, 1, 5], [8, 5, 8], STEEL.tone(-3));
    for y in [2, 4] {
        spring.fill([3, y, 3], [10, y, 10], STEEL.tone(2));
    }
    spring.fill([0, 6, 0], [13, 7, 13], GREEN.tone(0));
    spring.fill([3, 7, 3], [10, 7, 10], GOLD.tone(1));
    spring.fill([5, 7, 5], [8, 7, 8], GREEN.tone(2));
    spring
}

fn exit() -> Sculpture {
    let mut arch = Sculpture::default();
    let glowing = |[r, g, b, _]: Color| [r, g, b, Voxels::GLOWS];
    for (inset, top) in [(0, 31), (2, 34), (5, 36)] {
        arch.fill([inset, 0, 0], [21 - inset, top, 3], STONE.tone(-1));
    }
    for (inset, top) in [(3, 29), (5, 31), (7, 33)] {
        arch.fill([inset, 0, 0], [21 - inset, top, 3], EMPTY);
        arch.fill([inset, 0, 1], [21 - inset, top, 2], glowing(BLUE.tone(1)));
    }
    arch.fill([6, 0, 1], [15, 27, 2], glowing(BLUE.tone(4)));
    arch.fill([9, 34, 0], [12, 37, 3], GOLD.tone(0));
    arch
}

const EMPTY: Color = [0; 4];

/// Voxels at any places from zero up.
#[derive(Default)]
struct Sculpture(HashMap<IVec3, Color>);

impl Sculpture {
    fn fill(&mut self, from: [i32; 3], to: [i32; 3], color: Color) {
        self.0.extend(Region::spanning(from.into(), to.into()).cells().map(|at| (at, color)));
    }

    fn finish(self) -> Prop {
        let size = self.0.keys().fold(IVec3::ONE, |size, &at| size.max(at + 1));
        let model = Voxels::new(size, |at| self.0.get(&at).copied().unwrap_or(EMPTY));
        Prop::new(Arc::new(model.expect("small and well made")))
    }
}
