//! The three-way merge, beside a plain one that goes cell by cell and marker by marker.

use std::collections::BTreeSet;

use fastrand::Rng;
use voxpad::unstable::edit::{
    Change, Command, Document, History, MarkerChange, Merged, differences, merge,
};
use voxpad::unstable::format;
use voxpad::unstable::map::{Edit, MarkerKind, Property};
use voxpad::{IVec3, Map, Marker, MarkerId, Region, Value};

use crate::fixtures::*;
use crate::random_changes::random_change;

pub fn after(map: &Map, change: Change) -> Map {
    let mut document = Document::new(map.clone(), History::default());
    document.run(Command::Commit(change));
    document.run(Command::Accept);
    document.map().clone()
}

fn after_a_run(rng: &mut Rng, map: &Map, steps: usize) -> Map {
    (0..steps).fold(map.clone(), |map, _| after(&map, random_change(rng, &map)))
}

pub fn merged(base: &Map, ours: &Map, theirs: &Map) -> Merged<Map> {
    merge(Some(base), ours, theirs, &|_| false).unwrap()
}

/// The value, and whether it was in conflict.
fn plain<T: PartialEq>([base, ours, theirs]: [T; 3], prefers_theirs: bool) -> (T, bool) {
    let is_conflict = base != ours && base != theirs && ours != theirs;
    (if base == ours || is_conflict && prefers_theirs { theirs } else { ours }, is_conflict)
}

#[test]
fn pairs_of_random_runs_merge_as_the_oracle_does() {
    let (mut conflicts, mut deletions, mut resizes, mut taken) = (0, 0, 0, 0);
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let empty = around_a_chunk_corner(rng);
        let base = after_a_run(rng, &empty, 20);
        let [ours, theirs] = [(); 2].map(|()| after_a_run(rng, &base, 6));
        let (maps, prefers_theirs) = ([&base, &ours, &theirs], seed % 3 == 0);
        let Merged { result, conflicts: listed } =
            merge(Some(&base), &ours, &theirs, &|_| prefers_theirs).unwrap();
        assert_eq!(Map::from_bytes(format::write(&result)).unwrap(), result, "seed {seed}");

        let is_listed =
            |cell| listed.iter().any(|it| it.subject.place.is_some_and(|it| it.contains(cell)));
        for cell in maps.map(Map::bounds).into_iter().reduce(Region::union).unwrap().cells() {
            let block =
                |map: &Map| (map.block_at(cell).map(|it| it.name().to_owned()), map.form_at(cell));
            let (wanted, is_conflict) = plain(maps.map(block), prefers_theirs);
            assert!(!is_conflict || is_listed(cell), "seed {seed} at {cell}");
            // What one side has built where the other has cropped the map is a conflict too.
            let preferred = maps[1 + usize::from(prefers_theirs)];
            let is_cropped =
                !preferred.bounds().contains(cell) && is_listed(cell) && block(&result).0.is_none();
            assert!(block(&result) == wanted || is_cropped, "seed {seed} at {cell}");
            conflicts += usize::from(is_conflict);
            taken += usize::from(wanted != block(&ours));
        }
        for id in maps.iter().flat_map(|map| map.markers()).map(Marker::id).collect::<BTreeSet<_>>()
        {
            let facts = |map: &Map| {
                map.marker(id).map(|it| (it.kind().to_owned(), it.region().min(), it.yaw()))
            };
            let (wanted, is_conflict) = plain(maps.map(facts), prefers_theirs);
            let is_disputed = listed.iter().any(|it| it.subject.marker == Some(id));
            match maps.map(|map| map.marker(id).is_some()) {
                [true, true, true] if is_conflict => assert!(result.marker(id).is_some()),
                _ if is_disputed && !is_conflict => {}
                _ => assert_eq!(facts(&result), wanted, "seed {seed}, marker {id}"),
            }
            deletions += usize::from(wanted.is_none());
        }
        assert_eq!(result.time(), plain(maps.map(Map::time), prefers_theirs).0, "seed {seed}");
        assert_eq!(result.sea(), plain(maps.map(Map::sea), prefers_theirs).0, "seed {seed}");
        resizes += usize::from(result.bounds() != base.bounds());
    }
    println!(
        "{taken} cells taken, {conflicts} in conflict, {deletions} markers deleted, {resizes} resizes"
    );
    assert!(taken > 5000 && conflicts > 500 && deletions > 30 && resizes > 50);
}

#[test]
fn what_only_one_side_did_is_the_result_and_merging_it_again_changes_nothing() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let empty = around_a_chunk_corner(rng);
        let base = after_a_run(rng, &empty, 12);
        let [edited, other] = [(); 2].map(|()| after_a_run(rng, &base, 8));
        for [ours, theirs] in [[&base, &edited], [&edited, &base], [&edited, &edited]] {
            let Merged { result, conflicts } = merged(&base, ours, theirs);
            assert_eq!(
                (conflicts, differences(&result, &edited).unwrap()),
                (vec![], vec![]),
                "seed {seed}"
            );
            assert_same_blocks(&result, &edited, &format!("for seed {seed}"));
        }
        let once = merged(&base, &edited, &other);
        if once.conflicts.is_empty() {
            let twice = merged(&base, &once.result, &other);
            assert_eq!((twice.result, twice.conflicts), (once.result, vec![]), "seed {seed}");
        }
    }
}

fn with_chest(kind: MarkerKind) -> Map {
    let mut map = after(&lawn(), Change::Markers(MarkerChange::new_kind(kind)));
    map.apply(&Edit::default().with_renames(Some([].into()))).unwrap();
    put(&map, chest(1))
}

fn chest(id: u64) -> Marker {
    Marker::new(MarkerId::from_bits(id), "chest", IVec3::ONE)
}

fn put(map: &Map, marker: Marker) -> Map {
    after(map, Change::Markers(MarkerChange::Put(vec![marker])))
}

fn chest_kind(properties: &[&str]) -> MarkerKind {
    let number =
        |kind: MarkerKind, name: &&str| kind.with(Property::new(*name, Value::Number(0.0)));
    properties.iter().fold(MarkerKind::new("chest", "pin", [0; 3]), number)
}

fn changed_kind(map: &Map, properties: &[&str], renames: &[[&str; 2]]) -> Map {
    let renames = renames.iter().map(|names| names.map(String::from)).collect();
    after(
        map,
        Change::Markers(MarkerChange::PutKind {
            replaces: Some("chest".into()),
            kind: chest_kind(properties),
            renames,
        }),
    )
}

fn number(map: &Map, id: u64, name: &str) -> Option<f64> {
    map.marker(MarkerId::from_bits(id))?.property(name)?.as_number()
}

#[test]
fn one_side_moves_a_marker_and_the_other_sets_its_property() {
    let base = with_chest(chest_kind(&["a", "b"]));
    let far = Region::new(IVec3::splat(5), IVec3::ONE);
    let ours = put(&base, chest(1).with_region(far).with_property("a", Value::Number(1.0)));
    let theirs = put(&base, chest(1).with_property("b", Value::Number(2.0)));
    let Merged { result, conflicts } = merged(&base, &ours, &theirs);
    assert_eq!((number(&result, 1, "a"), number(&result, 1, "b")), (Some(1.0), Some(2.0)));
    assert_eq!((result.markers().next().unwrap().region(), conflicts), (far, vec![]));
}

#[test]
fn a_swap_of_two_names_reaches_a_marker_that_the_other_side_added() {
    let base = with_chest(chest_kind(&["a", "b"]));
    let swapped = changed_kind(&base, &["b", "a"], &[["a", "t"], ["b", "a"], ["t", "b"]]);
    let added = put(&base, chest(2).with_property("a", Value::Number(9.0)));
    for [ours, theirs] in [[&swapped, &added], [&added, &swapped]] {
        let Merged { result, conflicts } = merged(&base, ours, theirs);
        assert_eq!(
            (number(&result, 2, "a"), number(&result, 2, "b"), conflicts),
            (Some(0.0), Some(9.0), vec![])
        );
    }
}

#[test]
fn a_value_for_a_property_that_the_other_side_deleted_is_a_conflict() {
    let mut base = with_chest(chest_kind(&["a"]));
    base.apply(&Edit::default().with_renames(None)).unwrap();
    let (deleted, given) = (
        changed_kind(&base, &[], &[]),
        put(&base, chest(1).with_property("a", Value::Number(9.0))),
    );
    for (ours, theirs, wanted) in [(&deleted, &given, None), (&given, &deleted, Some(9.0))] {
        let Merged { result, conflicts } = merged(&base, ours, theirs);
        assert_eq!((number(&result, 1, "a"), conflicts.len()), (wanted, 1));
    }
}

#[test]
fn each_place_of_conflict_has_an_answer_of_its_own() {
    let with = |name| {
        let mut map = lawn();
        [1, 20].iter().for_each(|&x| fill(&mut map, at(x, 1, 1), at(x + 2, 1, 1), name));
        map
    };
    let (ours, theirs) = (with("stone"), with("brick"));
    let conflicts = merged(&lawn(), &ours, &theirs).conflicts;
    let result = merge(Some(&lawn()), &ours, &theirs, &|it| *it == conflicts[1]).unwrap().result;
    assert_eq!([2, 21].map(|x| result.block_at(at(x, 1, 1)).unwrap().name()), ["stone", "brick"]);
}
