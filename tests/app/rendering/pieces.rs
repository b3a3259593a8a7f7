//! Gates, and blocks with a game's own material, as the plugin draws them.

use bevy::prelude::*;
use voxpad::unstable::map::{MarkerKind, Role};
use voxpad::{Facing, Map, Region, VoxpadBlockMaterials, VoxpadMarker};

use super::{SKY, Studio};
use crate::maps::{self, add_color, cuboid, set};
use crate::picture::{is_green, is_red};
use crate::plugin::{change_markers, marker, put};

/// Two red posts, at x = 1 and x = 3. The second is a gate, whose marker is turned.
fn posts() -> Map {
    let mut map = maps::empty(8, 8, 8);
    add_color(&mut map, "post_red", [255, 0, 0]);
    set(&mut map, "post_red", cuboid([1, 1, 2], [1, 2, 2]).chain(cuboid([3, 1, 2], [3, 2, 2])));
    let gate = MarkerKind { is_zone: true, ..MarkerKind::new("gate", "pin", [0; 3]) };
    change_markers(&mut map, |markers| markers.put_kind(gate.with_role(Role::Gate)).unwrap());
    let cells = Region::spanning(ivec3(3, 1, 2), ivec3(3, 2, 2));
    put(&mut map, marker(1, "gate", 3).with_region(cells).with_facing(Facing::East));
    map
}

fn colors(studio: &mut Studio) -> [[u8; 3]; 3] {
    studio.look([4.0, 2.0, 2.5], [0.0, 0.0, 1.0], 8.0);
    let picture = studio.settled();
    [1.5, 3.5, 6.5].map(|x| studio.at(&picture, [x, 2.0, 3.0]))
}

#[test]
fn a_gate_is_drawn_as_its_blocks_were_and_only_where_its_entity_is() {
    let mut studio = Studio::new(posts());
    let [post, gate, beyond] = colors(&mut studio);
    assert!(is_red(post) && (gate, beyond) == (post, SKY), "{post:?} {gate:?}");
    let world = studio.app.world_mut();
    let mut gates = world.query_filtered::<&mut Transform, With<VoxpadMarker>>();
    gates.single_mut(world).unwrap().translation.x += 3.0;
    assert_eq!(colors(&mut studio), [post, SKY, post]);
}

#[test]
fn a_type_takes_the_games_material_in_the_map_and_in_a_gate_and_gives_it_back() {
    let mut studio = Studio::new(posts());
    let before = colors(&mut studio);
    let green = StandardMaterial { unlit: true, ..Color::srgb(0.0, 1.0, 0.0).into() };
    let green = studio.app.world_mut().resource_mut::<Assets<StandardMaterial>>().add(green);
    studio.set(studio.level, VoxpadBlockMaterials::default().with("post_red", green));
    assert_eq!(colors(&mut studio).map(is_green), [true, true, false]);
    studio.edit(|map| set(map, "post_red", cuboid([6, 1, 2], [6, 2, 2])));
    assert_eq!(colors(&mut studio).map(is_green), [true; 3]);
    studio.app.world_mut().entity_mut(studio.level).remove::<VoxpadBlockMaterials>();
    assert_eq!(colors(&mut studio), [before[0]; 3]);
}
