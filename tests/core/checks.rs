//! The level warnings that need no route finder, and that each fix takes its warning away.

use std::time::Duration;

use fastrand::Rng;
use voxpad::unstable::check::{TRIANGLE_BUDGET, Warning, plain_warnings as warnings};
use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::{
    ChunkPos, Edit, Landform, MapBuilder, MarkerKind, Markers, Property, Sea, Terrain,
};
use voxpad::unstable::mesh::Mesher;
use voxpad::unstable::play::{Course, Level, Person, Playthrough, Start, Tuning};
use voxpad::{Facing, Form, IVec3, Map, Marker, MarkerId, Region, Shape, Value};

use crate::fixtures::*;

fn id(bits: u64) -> MarkerId {
    MarkerId::from_bits(bits)
}

fn change_markers(map: &mut Map, change: impl FnOnce(&mut Markers)) {
    let mut markers = Markers::clone(map.marker_set());
    change(&mut markers);
    map.apply(&Edit::default().with_markers(markers)).unwrap();
}

fn put(map: &mut Map, marker: Marker) {
    change_markers(map, |markers| markers.put(marker).unwrap());
}

/// A floor of 9 × 9 in the corner of a larger map.
fn floor() -> Map {
    let mut map = empty(IVec3::splat(40));
    fill(&mut map, at(0, 0, 0), at(8, 0, 8), "stone");
    map
}

/// With a spawn and a goal.
fn course() -> Map {
    let mut map = floor();
    put(&mut map, Marker::new(id(1), "spawn", at(0, 1, 0)));
    put(&mut map, Marker::new(id(99), "goal", at(0, 1, 8)));
    map
}

fn messages(map: &Map) -> Vec<String> {
    warnings(map).into_iter().map(|warning| warning.message.to_string()).collect()
}

fn codes(map: &Map) -> Vec<&'static str> {
    warnings(map).into_iter().map(|warning| warning.code).collect()
}

fn fix(map: &mut Map, warning: &Warning) {
    map.apply(&warning.fix.as_ref().unwrap().edit(map).unwrap()).unwrap();
}

/// Where the marker of `kind` is, once the map's only warning is fixed.
#[track_caller]
fn fixed_place(map: &Map, kind: &str) -> IVec3 {
    let mut map = map.clone();
    let [warning] = &warnings(&map)[..] else { panic!("{:?}", messages(&map)) };
    fix(&mut map, warning);
    assert_eq!(warnings(&map), []);
    assert!(warning.fix.as_ref().unwrap().edit(&map).unwrap().is_empty(), "nothing is left to do");
    map.markers().find(|marker| marker.kind() == kind).unwrap().region().min()
}

#[test]
fn a_missing_spawn_goes_to_the_middle_of_what_is_built() {
    assert_eq!(messages(&floor()), ["The map has no spawn"]);
    assert_eq!(fixed_place(&floor(), "spawn"), at(4, 1, 4));
    assert_eq!(warnings(&empty(IVec3::ONE))[0].fix, None);
}

#[test]
fn a_new_spawn_is_indoors_in_a_building_and_on_the_surface_of_land() {
    let mut map = floor();
    fill(&mut map, at(0, 3, 0), at(8, 3, 8), "stone");
    assert_eq!(fixed_place(&map, "spawn"), at(4, 1, 4));
    let mut low = map.clone();
    fill(&mut low, at(0, 2, 0), at(8, 2, 8), "stone");
    assert_eq!(fixed_place(&low, "spawn"), at(4, 4, 4));

    fill(&mut map, at(0, 8, 0), at(8, 8, 8), "leaves");
    let land = Terrain::new(Landform::Caves, 1, map.bounds());
    map.apply(&Edit::default().with_terrain(Some(land))).unwrap();
    assert_eq!(fixed_place(&map, "spawn"), at(4, 4, 4));
}

#[test]
fn a_new_spawn_keeps_out_of_lava_kill_zones_and_the_sea_if_it_can() {
    let mut map = floor();
    fill(&mut map, at(0, 1, 0), at(8, 1, 8), "lava");
    let mut hopeless = map.clone();
    fix(&mut hopeless, &warnings(&map)[0]);
    assert_eq!(messages(&hopeless), ["The spawn puts the player on a hazard"]);
    assert_eq!(warnings(&hopeless)[0].fix, None);
    fill(&mut map, at(2, 1, 4), at(2, 1, 4), "air");
    fill(&mut map, at(7, 1, 4), at(7, 1, 4), "air");
    fill(&mut map, at(8, 1, 8), at(8, 5, 8), "stone");
    assert_eq!(fixed_place(&map, "spawn"), at(2, 1, 4));
    put(&mut map, Marker::new(id(2), "kill_zone", at(2, 2, 4)));
    assert_eq!(fixed_place(&map, "spawn"), at(7, 1, 4));
    map.apply(&Edit::default().with_sea(Some(Sea::new(4.5, Vec::new()).unwrap()))).unwrap();
    assert_eq!(fixed_place(&map, "spawn"), at(8, 6, 8));
}

#[test]
fn a_marker_is_inside_a_block_only_where_the_solid_is() {
    let (inside, no_room) = (Some("is inside a block"), Some("has no head room"));
    for (block, shape, flipped, y, pickup, checkpoint) in [
        ("stone", Shape::Cube, false, 1, inside, inside),
        ("stone", Shape::Slab, false, 1, inside, inside),
        ("stone", Shape::Ramp, false, 1, inside, inside),
        ("stone", Shape::Stairs, false, 1, inside, inside),
        ("stone", Shape::Slab, true, 1, None, no_room),
        ("stone", Shape::Ramp, true, 1, None, no_room),
        ("stone", Shape::Slab, true, 2, None, no_room),
        ("glass", Shape::Cube, false, 2, None, no_room),
        ("stone", Shape::Cube, false, 3, None, None),
        ("stone", Shape::Ramp, false, 0, None, None),
        ("water", Shape::Cube, false, 1, None, None),
    ] {
        for (kind, trouble) in [("pickup", pickup), ("checkpoint", checkpoint), ("kill_zone", None)]
        {
            let mut map = course();
            let block = cell(&map, block).with_form(Form::new(shape, Facing::West, flipped));
            map.apply(&Edit::of_cells([(at(4, y, 4), block)])).unwrap();
            put(&mut map, Marker::new(id(2), kind, at(4, 1, 4)));
            let expected = Vec::from_iter(trouble.map(|trouble| format!("The {kind} {trouble}")));
            assert_eq!(messages(&map), expected, "{shape:?}, flipped {flipped}, at y {y}");
        }
    }
}

#[test]
fn a_buried_marker_moves_to_the_nearest_free_cell_and_prefers_ground() {
    let buried = |kind, cell| {
        let mut map = course();
        fill(&mut map, at(3, 1, 0), at(8, 12, 8), "stone");
        put(&mut map, Marker::new(id(2), kind, cell));
        assert_eq!(warnings(&map)[0].place, Some(Region::spanning(cell, cell)));
        assert_eq!(warnings(&map)[0].marker, Some(id(2)));
        fixed_place(&map, kind)
    };
    assert_eq!(buried("pickup", at(3, 2, 4)), at(2, 1, 4));
    assert_eq!(buried("pickup", at(3, 6, 4)), at(2, 6, 4));
    assert_eq!(buried("checkpoint", at(3, 6, 4)), at(2, 1, 4));

    let mut rock = empty(IVec3::splat(40));
    fill(&mut rock, IVec3::ZERO, IVec3::splat(39), "stone");
    put(&mut rock, Marker::new(id(1), "spawn", at(20, 1, 20)));
    assert_eq!(fixed_place(&rock, "spawn"), at(20, 40, 20));
}

#[test]
fn a_broken_link_is_cleared_and_a_sound_one_is_left() {
    let mut map = course();
    let link = |name| Property::new(name, Value::Link(None));
    let kind =
        MarkerKind::new("pull_lever", "pin", [0; 3]).with(link("opens")).with(link("lights"));
    change_markers(&mut map, |markers| markers.put_kind(kind).unwrap());
    let lever = Marker::new(id(2), "pull_lever", at(4, 1, 4))
        .with_name("The one\nbeside the north gate")
        .with_property("lights", Value::Link(Some(id(1))));
    put(&mut map, lever.clone().with_property("opens", Value::Link(Some(id(9)))));
    assert_eq!(messages(&map), ["The pull lever “The one beside the n…” has a broken link: opens"]);

    let warning = &warnings(&map)[0];
    fix(&mut map, warning);
    assert_eq!(map.marker(id(2)), Some(&lever.with_property("opens", Value::Link(None))));
    change_markers(&mut map, |markers| drop(markers.remove(id(2))));
    assert!(warning.fix.as_ref().unwrap().edit(&map).unwrap().is_empty());
}

#[test]
fn a_start_where_the_player_dies_moves_to_the_nearest_safe_ground() {
    let mut map = course();
    fill(&mut map, at(4, 1, 4), at(4, 1, 4), "lava");
    fill(&mut map, at(20, 0, 4), at(20, 2, 4), "water");
    put(&mut map, Marker::new(id(3), "kill_zone", at(6, 1, 2)));
    for (cell, trouble, moved_to) in [
        (at(10, 1, 4), "is over the void", Some(at(8, 1, 4))),
        (at(39, 39, 39), "is over the void", Some(at(8, 1, 8))),
        (at(4, 1, 4), "puts the player on a hazard", None),
        (at(4, 9, 4), "puts the player on a hazard", None),
        (at(6, 1, 2), "puts the player in a kill zone", None),
        (at(6, 9, 2), "puts the player in a kill zone", None),
    ] {
        let mut map = map.clone();
        put(&mut map, Marker::new(id(2), "checkpoint", cell).with_name("Two"));
        assert_eq!(messages(&map), [format!("The checkpoint “Two” {trouble}")]);
        let place = fixed_place(&map, "checkpoint");
        match moved_to {
            Some(expected) => assert_eq!(place, expected),
            None => assert_eq!(place.distance_squared(cell.with_y(1)), 1, "{place}"),
        }
    }
    // A drop to the floor or into a pool does no harm, and a pickup may hang anywhere.
    for (kind, cell) in
        [("checkpoint", at(2, 30, 2)), ("checkpoint", at(20, 3, 4)), ("pickup", at(10, 1, 4))]
    {
        let mut map = map.clone();
        put(&mut map, Marker::new(id(2), kind, cell));
        assert_eq!(warnings(&map), [], "{kind} at {cell}");
    }
    put(&mut map, Marker::new(id(2), "checkpoint", at(30, 9, 30)));
    map.apply(&Edit::default().with_sea(Some(Sea::new(7.5, Vec::new()).unwrap()))).unwrap();
    assert_eq!(warnings(&map), [], "the sea catches the player");
}

#[test]
fn a_start_is_called_deadly_just_when_an_idle_run_from_it_dies() {
    let mut counts = [0, 0];
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut map = empty(at(3, 8, 3));
        for _ in 0..14 {
            let at = random_position(rng, map.bounds());
            fill(&mut map, at, at, rng.choice(["stone", "stone", "lava"]).unwrap());
        }
        for (bits, kind) in [(1, "spawn"), (2, "kill_zone")] {
            let cell = random_position(rng, map.bounds());
            put(&mut map, Marker::new(id(bits), kind, cell));
        }
        let found = codes(&map);
        if found.iter().all(|&code| code == "deadly-start") {
            let (mut level, start) = (Level::new(&map), Start::at_spawn(&map).unwrap());
            let mut run =
                Playthrough::new(&level, Course::of(&map), start, Tuning::default(), Person::Third);
            run.advance(&mut level, Duration::from_secs(5));
            assert_eq!(found.len(), usize::from(run.deaths() > 0), "seed {seed}");
            counts[found.len()] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 30), "{counts:?}");
}

#[test]
fn spawns_need_names_of_their_own_and_a_run_takes_the_one_without() {
    let mut map = floor();
    for (x, name) in (1..).zip(["cave", "", "", "cave", "spawn 2", ""]) {
        put(&mut map, Marker::new(id(x as u64), "spawn", at(x, 1, 0)).with_name(name));
    }
    let (unnamed, cave) =
        ("More than one spawn has no name", "More than one spawn is named “cave”");
    assert_eq!(messages(&map), [unnamed, cave, unnamed]);
    assert_eq!(Start::at_spawn(&map).unwrap().feet.x, 2.5);

    warnings(&map).iter().for_each(|warning| fix(&mut map, warning));
    let names: Vec<_> = map.markers().map(Marker::name).collect();
    assert_eq!(names, ["cave", "", "spawn 3", "cave 2", "spawn 2", "spawn 4"]);
    assert_eq!((warnings(&map), Start::at_spawn(&map).unwrap().feet.x), (Vec::new(), 2.5));
}

#[test]
fn only_a_map_with_checkpoints_needs_a_goal_which_goes_beside_the_furthest() {
    let mut map = floor();
    put(&mut map, Marker::new(id(1), "spawn", at(0, 1, 0)));
    assert_eq!(warnings(&map), []);
    put(&mut map, Marker::new(id(2), "checkpoint", at(7, 1, 7)));
    put(&mut map, Marker::new(id(3), "checkpoint", at(3, 1, 3)));
    assert_eq!(codes(&map), ["no-goal"]);
    assert_eq!(fixed_place(&map, "goal").distance_squared(at(7, 1, 7)), 1);
}

#[test]
fn fixing_a_whole_list_of_warnings_in_turn_leaves_none_and_moves_no_other_marker() {
    let mut fixed = 0;
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let mut map = empty(at(10, 6, 6));
        let (stone, forms) = (cell(&map, "stone"), Vec::from_iter(Form::all()));
        let rubble = Region::new(IVec3::ZERO, IVec3::splat(6));
        let cells = (0..seed * 40)
            .map(|_| (random_position(rng, rubble), stone.with_form(*rng.choice(&forms).unwrap())));
        map.apply(&Edit::of_cells(cells)).unwrap();
        // Safe ground enough for every marker.
        fill(&mut map, at(7, 0, 0), at(9, 0, 5), "stone");
        for bits in 0..10 {
            let kind = rng.choice(["pickup", "checkpoint", "goal"]).unwrap();
            let cell = random_position(rng, rubble);
            put(&mut map, Marker::new(id(bits), kind, cell));
        }
        let (before, found) = (map.clone(), warnings(&map));
        found.iter().for_each(|warning| fix(&mut map, warning));
        assert_eq!(warnings(&map), [], "seed {seed}");
        for marker in before.markers() {
            let is_named = found.iter().any(|warning| warning.marker == Some(marker.id()));
            assert_eq!(map.marker(marker.id()) != Some(marker), is_named, "seed {seed}");
        }
        fixed += found.len();
    }
    assert!(fixed > 50, "{fixed} warnings");
}

#[test]
fn the_triangle_budget_goes_by_what_the_mesher_makes() {
    let filled = |size, keep: fn(IVec3) -> bool, len| {
        let blank = empty(size);
        let mut builder = MapBuilder::new(blank.bounds(), (**blank.types()).clone()).unwrap();
        for start in Region::new(IVec3::ZERO, size.with_x(size.x / len)).cells() {
            if keep(start) {
                builder.fill_row(start, len as u32, cell(&blank, "stone")).unwrap();
            }
        }
        let mut map = builder.finish();
        put(&mut map, Marker::new(id(1), "spawn", at(3, size.y, 0)));
        map
    };
    let plain = filled(at(384, 1, 384), |_| true, 384);
    assert!(2 * plain.face_count() > TRIANGLE_BUDGET as u64);
    assert_eq!(warnings(&plain), []);

    // A chequer has no two faces to merge. Its middle chunk is the only one that is whole.
    let is_black = |at: IVec3| at.element_sum() % 2 == 0 && (2..94).contains(&at.x);
    let chequer = filled(at(96, 32, 32), is_black, 1);
    let (mut mesher, lighting) = (Mesher::default(), Lighting::new(&chequer));
    let quads =
        chequer.chunk_positions().map(|pos| mesher.mesh(&chequer, &lighting, pos).quad_count());
    assert_eq!(2 * quads.sum::<usize>(), 565_248);
    assert_eq!(messages(&chequer), ["566k triangles: over the budget of 200k"]);
    assert_eq!(warnings(&chequer)[0].place, Some(ChunkPos(IVec3::X).region()));
}
