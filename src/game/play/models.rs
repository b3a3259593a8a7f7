//! The meshes of the character, the coins, the flags and the cups. Each stands on its origin and faces −Z.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::prelude::*;

use super::paint::Paint;

type Rgb = u32;

const SKIN: Rgb = 0xf6_c8_9f;
const COAT: Rgb = 0xf2_5c_4a;
const TROUSERS: Rgb = 0x35_4a_7c;
const LEATHER: Rgb = 0x6b_42_2b;
const CAP: Rgb = 0x27_b3_a8;
const CREAM: Rgb = 0xff_f4_dc;
const INK: Rgb = 0x23_26_33;
const GOLD: Rgb = 0xff_c5_3d;
const DEEP_GOLD: Rgb = 0xf0_96_1e;
const SLATE: Rgb = 0x8d_98_ae;
const SKY_BLUE: Rgb = 0x4d_a8_ff;
const VIOLET: Rgb = 0xa8_6c_f0;

/// The heights of the joints that legs and arms hang from.
pub const HIP: f32 = 0.5;
pub const SHOULDER: f32 = 0.98;

#[derive(Resource)]
pub struct Models {
    pub trunk: Handle<Mesh>,
    pub arm: Handle<Mesh>,
    pub leg: Handle<Mesh>,
    pub shadow: Handle<Mesh>,
    pub coin: Handle<Mesh>,
    pub pole: Handle<Mesh>,
    /// At rest, and flying.
    pub flags: [Handle<Mesh>; 2],
    pub plinth: Handle<Mesh>,
    pub cup: Handle<Mesh>,
    /// White, to be tinted.
    pub pin: Handle<Mesh>,
    pub cube: Handle<Mesh>,
    pub sparks: [Handle<Mesh>; 4],
    pub paint: Handle<Paint>,
    pub shade: Handle<Paint>,
    pub ghost: Handle<Paint>,
}

impl FromWorld for Models {
    fn from_world(world: &mut World) -> Self {
        let mut paints = world.resource_mut::<Assets<Paint>>();
        let [paint, shade] = [LinearRgba::WHITE, LinearRgba::new(0.0, 0.0, 0.02, 0.5)]
            .map(|tint| paints.add(Paint::tinted(tint)));
        // Pale and not see-through, or its face would show from behind.
        let glow = LinearRgba::new(0.25, 0.5, 0.75, 0.0);
        let ghost = paints.add(Paint { tint: LinearRgba::rgb(0.3, 0.4, 0.3), glow });
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let mut add = |parts: Vec<Mesh>| {
            let whole = parts.into_iter().reduce(|mut whole, part| {
                whole.merge(&part).expect("all parts have the same attributes");
                whole
            });
            meshes.add(whole.expect("a model has parts"))
        };
        Self {
            trunk: add(trunk()),
            arm: add(vec![
                block(COAT, [0.0, -0.12, 0.0], [0.15, 0.34, 0.18]),
                block(SKIN, [0.0, -0.35, 0.0], [0.13, 0.13, 0.15]),
            ]),
            leg: add(vec![
                block(TROUSERS, [0.0, -0.16, 0.0], [0.18, 0.38, 0.2]),
                block(LEATHER, [0.0, -0.42, -0.03], [0.2, 0.16, 0.29]),
            ]),
            shadow: add(vec![drum(CREAM, 0.0, 0.36, 0.002, 20)]),
            coin: add(coin()),
            pole: add(vec![
                drum(SLATE, 0.06, 0.32, 0.12, 8),
                block(CREAM, [0.0, 1.15, 0.0], [0.08, 2.2, 0.08]),
                block(GOLD, [0.0, 2.3, 0.0], [0.16; 3]),
            ]),
            flags: [COAT, SKY_BLUE].map(|cloth| add(flag(cloth))),
            plinth: add(vec![drum(VIOLET, 0.05, 0.72, 0.1, 8), drum(CREAM, 0.08, 0.52, 0.1, 8)]),
            cup: add(cup()),
            pin: add(pin()),
            cube: add(vec![block(0xff_ff_ff, [0.0; 3], [1.0; 3])]),
            sparks: [GOLD, SKY_BLUE, COAT, CREAM]
                .map(|rgb| add(vec![block(rgb, [0.0; 3], [1.0; 3])])),
            paint,
            shade,
            ghost,
        }
    }
}

/// The body and the head: an explorer with a cap, a scarf and a rucksack.
fn trunk() -> Vec<Mesh> {
    let mut parts = vec![
        block(COAT, [0.0, 0.78, 0.0], [0.46, 0.48, 0.3]),
        block(LEATHER, [0.0, 0.53, 0.0], [0.47, 0.08, 0.31]),
        block(GOLD, [0.0, 0.53, -0.15], [0.1, 0.09, 0.04]),
        block(CREAM, [0.0, 1.03, 0.0], [0.42, 0.09, 0.36]),
        block(GOLD, [0.0, 0.78, 0.23], [0.36, 0.38, 0.18]),
        block(DEEP_GOLD, [0.0, 0.92, 0.235], [0.38, 0.13, 0.21]),
        block(LEATHER, [0.0, 0.83, 0.33], [0.07, 0.12, 0.03]),
        block(SKIN, [0.0, 1.3, 0.0], [0.54, 0.46, 0.5]),
        block(LEATHER, [0.0, 1.35, 0.13], [0.57, 0.32, 0.28]),
        block(CAP, [0.0, 1.58, 0.0], [0.59, 0.18, 0.56]),
        block(CAP, [0.0, 1.515, -0.35], [0.5, 0.05, 0.18]),
        block(CREAM, [0.0, 1.69, 0.0], [0.14, 0.07, 0.14]),
        block(LEATHER, [0.0, 1.17, -0.25], [0.1, 0.025, 0.02]),
    ];
    for side in [-1.0, 1.0] {
        parts.push(block(INK, [0.12 * side, 1.32, -0.25], [0.07, 0.13, 0.02]));
        parts.push(block(0xf2_94_86, [0.2 * side, 1.21, -0.25], [0.09, 0.05, 0.02]));
    }
    parts
}

fn coin() -> Vec<Mesh> {
    let discs = [drum(DEEP_GOLD, 0.0, 0.34, 0.08, 12), drum(GOLD, 0.0, 0.27, 0.11, 12)];
    let mut parts = Vec::from(discs.map(|disc| disc.rotated_by(Quat::from_rotation_x(FRAC_PI_2))));
    let gleam = block(CREAM, [0.0; 3], [0.17, 0.17, 0.14]);
    parts.push(gleam.rotated_by(Quat::from_rotation_z(FRAC_PI_4)));
    parts
}

/// A stepped pennant that flies towards +X from its origin.
fn flag(cloth: Rgb) -> Vec<Mesh> {
    let strip = |step: u8| {
        let (rgb, step) = (if step == 1 { CREAM } else { cloth }, f32::from(step));
        block(rgb, [0.13 + 0.18 * step, 0.0, 0.0], [0.18, 0.66 - 0.13 * step, 0.05])
    };
    (0..5).map(strip).collect()
}

fn cup() -> Vec<Mesh> {
    let mut parts = vec![
        drum(DEEP_GOLD, 0.05, 0.28, 0.1, 8),
        drum(GOLD, 0.24, 0.08, 0.3, 8),
        drum(DEEP_GOLD, 0.43, 0.23, 0.12, 8),
        drum(GOLD, 0.7, 0.35, 0.44, 8),
        drum(CREAM, 0.94, 0.39, 0.06, 8),
        drum(DEEP_GOLD, 0.95, 0.3, 0.06, 8),
    ];
    for side in [-1.0, 1.0] {
        parts.push(block(DEEP_GOLD, [0.54 * side, 0.72, 0.0], [0.08, 0.32, 0.08]));
        parts.extend(
            [0.6, 0.84].map(|y| block(DEEP_GOLD, [0.41 * side, y, 0.0], [0.18, 0.08, 0.08])),
        );
    }
    parts
}

/// A gem on a post, with a pointer on the ground for its facing.
fn pin() -> Vec<Mesh> {
    const WHITE: Rgb = 0xff_ff_ff;
    let diamond = |centre: [f32; 3], size, turn| {
        block(WHITE, [0.0; 3], size).rotated_by(turn).translated_by(centre.into())
    };
    let on_a_corner = Quat::from_rotation_arc(Vec3::ONE.normalize(), Vec3::Y);
    vec![
        drum(WHITE, 0.04, 0.3, 0.08, 8),
        diamond([0.0, 0.035, -0.22], [0.34, 0.07, 0.34], Quat::from_rotation_y(FRAC_PI_4)),
        drum(SLATE, 0.35, 0.045, 0.6, 8),
        diamond([0.0, 0.92, 0.0], [0.4; 3], on_a_corner),
    ]
}

fn block(rgb: Rgb, centre: [f32; 3], size: [f32; 3]) -> Mesh {
    painted(Mesh::from(Cuboid::from_size(size.into())).translated_by(centre.into()), rgb)
}

/// An upright prism whose middle is at `y`.
fn drum(rgb: Rgb, y: f32, radius: f32, height: f32, sides: u32) -> Mesh {
    let prism = Cylinder::new(radius, height).mesh().resolution(sides).build();
    painted(prism.translated_by(Vec3::Y * y), rgb)
}

fn painted(mesh: Mesh, rgb: Rgb) -> Mesh {
    let mesh = mesh.with_duplicated_vertices().with_computed_flat_normals();
    let [_, red, green, blue] = rgb.to_be_bytes();
    let color = Color::srgb_u8(red, green, blue).to_linear().to_f32_array();
    let colors = vec![color; mesh.count_vertices()];
    mesh.with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors)
}
