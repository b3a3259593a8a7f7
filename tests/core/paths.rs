//! Gates, movers, their links and their paths, made by touch.

use voxpad::unstable::art::ready_kinds;
use voxpad::unstable::edit::{Change, MarkerChange};
use voxpad::unstable::tools::{Action, ToolCommand};
use voxpad::{IVec3, Region, Value};

use crate::fixtures::{at, fill, lawn};
use crate::hand::Hand;

fn take(hand: &mut Hand, name: &str) {
    let kind = ready_kinds().into_iter().find(|kind| kind.name == name).unwrap();
    hand.run(ToolCommand::Apply(Change::Markers(MarkerChange::new_kind(kind))));
    hand.run(ToolCommand::MarkerKind(name.into()));
}

fn path(hand: &Hand) -> Vec<IVec3> {
    hand.marker().unwrap().path().unwrap().1.to_vec()
}

fn guard_with_path() -> Hand {
    let mut map = lawn();
    fill(&mut map, at(14, 1, 14), at(18, 1, 18), "stone");
    let mut hand = Hand::above(map, "marker");
    take(&mut hand, "guard");
    hand.trace(&[[4, 4]]);
    hand.run(ToolCommand::Link(Some("path".into())));
    [[16, 4], [16, 4], [16, 16]].into_iter().for_each(|column| hand.trace(&[column]));
    hand
}

#[test]
fn a_walk_is_tapped_out_on_the_ground_closed_on_its_guard_and_dragged() {
    let mut hand = guard_with_path();
    assert_eq!(path(&hand), [at(12, 0, 0), at(12, 1, 12)], "a double tap is one point");
    hand.trace(&[[4, 4]]);
    assert_eq!(hand.marker().unwrap().property("loop"), Some(&Value::Flag(true)));
    hand.trace(&[[16, 4], [18, 6], [20, 8]]);
    assert_eq!(path(&hand), [at(16, 0, 4), at(12, 1, 12)]);
    hand.buttons(&[Action::Delete]);
    assert_eq!(path(&hand), [at(12, 1, 12)]);
    hand.tap_with(2);
    assert_eq!((path(&hand).len(), hand.places()), (2, vec![at(4, 1, 4)]));
}

#[test]
fn a_path_is_turned_with_its_marker() {
    let mut hand = guard_with_path();
    hand.run(ToolCommand::Choose("select"));
    hand.trace(&[[3, 3], [5, 5]]);
    hand.buttons(&[Action::Turn]);
    let turned = hand.map().markers().next().unwrap().path().unwrap().1.to_vec();
    assert_eq!(turned, [at(0, 0, 12), at(-12, 1, 12)]);
}

#[test]
fn a_mover_takes_the_blocks_that_are_touched_and_its_path_stays_level_or_is_nudged_up() {
    let mut map = lawn();
    fill(&mut map, at(4, 3, 4), at(6, 3, 6), "planks");
    let mut hand = Hand::above(map, "marker");
    take(&mut hand, "mover");
    hand.trace(&[[4, 4], [6, 6]]);
    assert_eq!(hand.marker().unwrap().region(), Region::spanning(at(4, 3, 4), at(6, 3, 6)));
    hand.run(ToolCommand::Link(Some("path".into())));
    hand.buttons(&[Action::Up, Action::Up]);
    hand.trace(&[[15, 5]]);
    assert_eq!(path(&hand), [at(0, 2, 0), at(10, 2, 0)]);
}

#[test]
fn a_gate_stands_too_high_to_jump_and_a_lever_links_to_any_part_of_it_and_unlinks() {
    let mut hand = Hand::above(lawn(), "marker");
    take(&mut hand, "gate");
    [6, 16].into_iter().for_each(|z| hand.trace(&[[2, z], [20, z]]));
    assert_eq!(hand.marker().unwrap().region(), Region::spanning(at(2, 1, 16), at(20, 3, 16)));
    take(&mut hand, "lever");
    hand.trace(&[[10, 11]]);
    for (column, count) in [([3, 6], 1), ([19, 16], 2), ([19, 6], 1)] {
        hand.run(ToolCommand::Link(Some("opens".into())));
        hand.trace(&[column]);
        assert_eq!(hand.marker().unwrap().links().count(), count);
    }
}
