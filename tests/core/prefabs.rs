//! Linked copies: they follow their prefab however they lie, and keep what was done to them by hand.

use std::sync::Arc;

use fastrand::Rng;
use voxpad::unstable::edit::{
    Change, MarkerChange, Piece, PlaceMode, Placement, Pose, PrefabChange, Selection,
    SelectionChange, TypeChange, linked_copies, prefab_stamp,
};
use voxpad::unstable::map::{Edit, LinkedCopy};
use voxpad::unstable::tools::{Action, ToolCommand, make_prefab, tool};
use voxpad::unstable::{art, format};
use voxpad::{IVec3, Map, Marker, MarkerId, Region, Value};

use crate::fixtures::*;
use crate::hand::Hand;
use crate::merging::{after, merged};
use crate::random_changes::random_orientation;

fn id(number: u64) -> MarkerId {
    MarkerId::from_bits(number)
}

fn place(map: &Map, pose: Pose) -> Map {
    let piece = Piece::of_stamp(prefab_stamp(map, "Post").unwrap());
    after(map, Change::Place(Placement::new(piece, PlaceMode::Paste, vec![pose])))
}

fn at_column(x: i32, z: i32) -> Pose {
    Pose::filling(Region::new(at(x, 1, z), at(1, 2, 1)))
}

fn made_of(map: &Map, from: IVec3, to: IVec3) -> Map {
    let selection = Selection::of_box(Region::spanning(from, to));
    after(map, Change::Prefab(PrefabChange::Make { name: "Post".into(), selection, id: id(1) }))
}

/// A post of two stones at (2, 2), with a copy at (8, 8).
fn posts() -> Map {
    let mut map = lawn();
    fill(&mut map, at(2, 1, 2), at(2, 2, 2), "stone");
    place(&made_of(&map, at(2, 1, 2), at(2, 2, 2)), at_column(8, 8))
}

fn reworked(map: &Map, work: impl FnOnce(&mut Map)) -> Map {
    let mut edited = map.clone();
    work(&mut edited);
    after(
        &edited,
        Change::Prefab(PrefabChange::Update { copy: id(1), since: Arc::new(map.clone()) }),
    )
}

fn name_at(map: &Map, x: i32, y: i32, z: i32) -> &str {
    map.block_at(at(x, y, z)).map_or("air", |block| block.name())
}

fn copies(map: &Map) -> Vec<LinkedCopy> {
    linked_copies(map).map(|(copy, _)| copy.clone()).collect()
}

#[test]
fn a_copy_that_has_followed_is_what_its_first_looks_like_turned() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let (mut map, first) = (empty(at(40, 16, 16)), Region::new(IVec3::splat(6), at(3, 2, 4)));
        let scribble = |rng: &mut Rng, map: &mut Map, within: Region| {
            for _ in 0..12 {
                let cell = if rng.u8(..4) == 0 { cell(map, "air") } else { random_block(rng, map) };
                map.apply(&Edit::of_cells([(random_position(rng, within), cell)])).unwrap();
            }
            mark(map, "pickup", random_position(rng, within));
        };
        fill(&mut map, first.min(), first.end() - 1, "stone");
        scribble(rng, &mut map, first);
        let pose = Pose::filling(first.moved(at(20, 0, 0))).oriented(random_orientation(rng));
        let map = place(&made_of(&map, first.min(), first.end() - 1), pose);
        let bounds = map.settings().prefabs.get("Post").unwrap().bounds();
        let reach = Region::new(bounds.min() + first.min() - 1, bounds.size() + 2);
        let map = reworked(&map, |map| scribble(rng, map, reach));

        let other = copies(&map).into_iter().find(|copy| copy.id != id(1)).unwrap();
        let way =
            map.settings().copies.get(id(1)).unwrap().transform.inverse().then(other.transform);
        for position in reach.cells() {
            let wanted = way.orientation.cell(map.cell(position), map.types());
            assert_eq!(map.cell(way.position(position)), wanted, "seed {seed} at {position}");
        }
        let (near, far): (Vec<_>, Vec<_>) = map.markers().partition(|it| reach.holds(it.region()));
        assert_eq!((near.len(), far.len()), (2, 2), "seed {seed}");
        for wanted in near.into_iter().map(|it| way.marker(it)) {
            assert!(
                far.iter().any(|it| (it.region(), it.yaw()) == (wanted.region(), wanted.yaw())),
                "seed {seed}"
            );
        }
        assert_eq!(Map::from_bytes(format::write(&map)).unwrap(), map, "seed {seed}");
    }
}

#[test]
fn changes_by_hand_stay_in_their_own_copy_and_far_edits_join_no_prefab() {
    let mut map = posts();
    fill(&mut map, at(8, 1, 8), at(8, 1, 8), "gold");
    fill(&mut map, at(3, 1, 2), at(3, 1, 2), "glass");
    let map = reworked(&map, |map| {
        fill(map, at(2, 1, 2), at(2, 6, 2), "brick");
        fill(map, at(5, 1, 2), at(5, 1, 2), "lamp");
    });
    assert_eq!([1, 2, 6, 7].map(|y| name_at(&map, 8, y, 8)), ["gold", "brick", "brick", "air"]);
    assert_eq!([9, 11].map(|x| name_at(&map, x, 1, 8)), ["air", "air"]);
}

#[test]
fn markers_keep_their_ids_their_own_values_and_their_links() {
    let mut map = lawn();
    for kind in
        art::ready_kinds().into_iter().filter(|it| ["lever", "door", "chest"].contains(&&*it.name))
    {
        map = after(&map, Change::Markers(MarkerChange::new_kind(kind)));
    }
    let put = |map: &Map, markers| after(map, Change::Markers(MarkerChange::Put(markers)));
    let lever = Marker::new(id(10), "lever", at(2, 1, 2))
        .with_property("opens", Value::Links(vec![id(11)]));
    let chest = Marker::new(id(12), "chest", at(2, 2, 2))
        .with_property("loot", Value::Choice("key".into()));
    let map = put(&map, vec![lever.clone(), Marker::new(id(11), "door", at(3, 1, 2)), chest]);
    let map = place(
        &made_of(&map, at(2, 1, 2), at(3, 2, 2)),
        Pose::filling(Region::new(at(8, 1, 8), at(2, 2, 1))),
    );
    let copied = |map: &Map, kind: &str| {
        map.markers().find(|it| it.kind() == kind && it.region().min().x > 6).unwrap().clone()
    };
    let map = put(&map, vec![copied(&map, "lever").with_name("mine")]);

    let moved = lever
        .with_region(Region::new(at(2, 1, 3), IVec3::ONE))
        .with_property("seconds", Value::Number(3.0));
    let new = reworked(&map, |map| *map = put(map, vec![moved]));
    let lever = copied(&new, "lever");
    assert_eq!(
        (lever.id(), lever.name(), lever.region().min()),
        (copied(&map, "lever").id(), "mine", at(8, 1, 9))
    );
    assert_eq!(lever.property("seconds"), Some(&Value::Number(3.0)));
    assert_eq!(lever.property("opens"), Some(&Value::Links(vec![copied(&new, "door").id()])));
    assert_eq!(copied(&new, "chest").property("loot"), Some(&Value::Choice("key".into())));
}

#[test]
fn a_copy_stays_linked_when_it_is_moved_and_not_when_it_is_deleted_or_unlinked() {
    let second = Selection::of_box(Region::spanning(at(8, 1, 8), at(8, 2, 8)));
    let moving =
        Placement::new(Piece::in_place(second.clone()), PlaceMode::Move, vec![at_column(12, 8)]);
    let taller = |map: &Map| reworked(map, |map| fill(map, at(2, 3, 2), at(2, 3, 2), "lamp"));
    let moved = taller(&after(&posts(), Change::Place(moving)));
    assert_eq!([8, 12].map(|x| name_at(&moved, x, 3, 8)), ["air", "lamp"]);

    let (mut erased, map) = (posts(), posts());
    fill(&mut erased, at(8, 1, 8), at(8, 2, 8), "air");
    let unlink = PrefabChange::Unlink(second.copies(&map).map(|it| it.id).collect());
    for map in [
        erased,
        after(&map, Change::Selected(second, SelectionChange::Delete)),
        after(&map, Change::Prefab(unlink)),
    ] {
        assert_eq!((name_at(&taller(&map), 8, 3, 8), copies(&map).len()), ("air", 1));
    }
}

#[test]
fn a_prefab_follows_the_renaming_of_its_block_type() {
    let map = posts();
    let stone = map.types().find("stone").unwrap();
    let block = Box::new(map.types().get(stone).unwrap().clone().with_name("rock"));
    let map = after(&map, Change::Types(TypeChange::Put { replaces: Some(stone), block }));
    assert_eq!(name_at(&place(&map, at_column(12, 12)), 12, 2, 12), "rock");
}

#[test]
fn an_update_on_one_side_of_a_merge_reaches_a_copy_that_the_other_placed() {
    let base = posts();
    let updated = reworked(&base, |map| {
        let new = map.types().iter().next().unwrap().1.clone().with_name("new");
        map.add_block_type(new).unwrap();
        fill(map, at(2, 3, 2), at(2, 3, 2), "new");
    });
    let placed = place(&base, at_column(12, 12));
    for [ours, theirs] in [[&updated, &placed], [&placed, &updated]] {
        let merged = merged(&base, ours, theirs);
        assert_eq!((name_at(&merged.result, 12, 3, 12), merged.conflicts), ("new", vec![]));
    }
}

#[test]
fn by_touch_a_post_is_placed_again_and_an_update_of_all_is_one_step_of_undo() {
    let mut map = lawn();
    fill(&mut map, at(4, 1, 4), at(4, 2, 4), "stone");
    let mut hand = Hand::above(map, "select");
    hand.trace(&[[4, 4]]);
    assert_eq!(make_prefab(hand.router.edit()).as_deref(), Some("Prefab"));
    [10, 16].iter().for_each(|&x| hand.trace(&[[x, 4]]));
    let placed = copies(hand.map());
    assert_eq!(placed.len(), 3);

    hand.run(ToolCommand::Choose("select"));
    hand.trace(&[[10, 4]]);
    let selected = hand.selection().unwrap().copies(hand.map()).next().unwrap().id;
    hand.run(ToolCommand::Rework(selected));
    hand.wait(1000);
    hand.trace(&[[10, 4]]);
    let tops = |hand: &Hand| [4, 10, 16].map(|x| name_at(hand.map(), x, 3, 4) != "air");
    hand.buttons(&[Action::UpdateCopies]);
    assert_eq!(tops(&hand), [true; 3]);
    hand.buttons(&[Action::Undo]);
    assert_eq!(tops(&hand), [false, true, false]);
    hand.buttons(&[Action::Redo]);

    // It has been in hand since before the update.
    hand.run(ToolCommand::Choose("stamp"));
    hand.trace(&[[11, 6]]);
    assert_ne!(name_at(hand.map(), 11, 3, 6), "air");
}

#[test]
fn a_stamp_stays_linked_only_while_link_is_on() {
    let mut hand = Hand::above(lawn(), "stamp");
    let (name, stamp) = art::builtin_stamps().remove(0);
    tool::stamp::hold(hand.router.edit(), Some(name.into()), Piece::of_stamp(stamp));
    for (x, linked) in [(5, 1), (12, 1), (19, 2)] {
        hand.buttons(&[Action::KeepLinked]);
        hand.trace(&[[x, 12]]);
        assert_eq!(copies(hand.map()).len(), linked);
    }
    assert!(copies(hand.map()).iter().all(|copy| copy.prefab == name));
}
