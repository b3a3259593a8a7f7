//! The route finder: on levels made to need one thing each, and on seeded ones against blind play.

use std::ops::Range;

use rayon::prelude::*;
use voxpad::unstable::check::warnings;
use voxpad::unstable::map::{Edit, Markers, Sea};
use voxpad::unstable::play::Route;
use voxpad::unstable::solve::{Verdict, find};
use voxpad::{Map, Region, Value};

use crate::blind_play::{exhaustive_search_finishes, random_play_finishes, replays_to_the_goal};
use crate::fixtures::{at, fill};
use crate::levels::*;

/// A route must replay, also from its text.
#[track_caller]
fn can_be_finished(map: &Map) -> bool {
    match find(map).unwrap().verdict {
        Verdict::CanBeFinished(route) => {
            assert!(replays_to_the_goal(map, &route.to_string().parse::<Route>().unwrap()));
            true
        }
        verdict => {
            assert_eq!(verdict, Verdict::NoRoute);
            false
        }
    }
}

fn codes(map: &Map) -> Vec<&'static str> {
    warnings(map).iter().map(|warning| warning.code).collect()
}

/// The map's only warning has this code, and its fix leaves none.
#[track_caller]
fn assert_mended(mut map: Map, code: &str) {
    let found = warnings(&map);
    assert_eq!(found.iter().map(|warning| warning.code).collect::<Vec<_>>(), [code]);
    map.apply(&found[0].fix.as_ref().unwrap().edit(&map).unwrap()).unwrap();
    assert_eq!(codes(&map), [""; 0]);
}

fn agrees_with_blind_play(seeds: Range<u64>) {
    let count = seeds.end - seeds.start;
    let unfinished: Vec<_> =
        seeds.into_par_iter().filter(|&seed| !can_be_finished(&seeded(seed))).collect();
    println!("{} of {count} have no route", unfinished.len());
    assert!((count / 10..count * 6 / 10).contains(&(unfinished.len() as u64)));
    let is_missed = |&seed: &u64| {
        let map = seeded(seed);
        random_play_finishes(&map, seed, 100_000) || exhaustive_search_finishes(&map)
    };
    assert_eq!(unfinished.into_par_iter().filter(is_missed).collect::<Vec<_>>(), [0_u64; 0]);
}

#[test]
fn a_few_seeded_levels_agree_with_blind_play() {
    agrees_with_blind_play(0..8);
}

#[test]
#[ignore = "takes a quarter of an hour with --release"]
fn a_thousand_seeded_levels_agree_with_blind_play() {
    agrees_with_blind_play(0..1000);
}

/// Late jumps to a higher ledge, a jump around a roof, and jumps from the tops of icy ramps.
#[test]
fn seeded_levels_that_take_an_odd_jump_are_finished() {
    assert!([140, 541, 615, 740, 966].into_iter().all(|seed| can_be_finished(&seeded(seed))));
}

#[test]
fn blind_play_itself_tells_a_gap_that_can_be_jumped_from_one_that_cannot() {
    for (gap, can) in [(4, true), (7, false)] {
        let mut map = passage(12, 1);
        fill(&mut map, at(2, 0, 0), at(1 + gap, 1, 0), "air");
        assert_eq!(
            [random_play_finishes(&map, 1, 20_000), exhaustive_search_finishes(&map)],
            [can; 2]
        );
    }
}

#[test]
fn the_longest_gap_is_the_stated_reach_and_the_warning_shows_where_it_ends() {
    let mut map = passage(20, 2);
    fill(&mut map, at(4, 0, 0), at(8, 1, 1), "air");
    assert!(can_be_finished(&map));
    fill(&mut map, at(9, 0, 0), at(10, 1, 1), "air");
    let findings = find(&map).unwrap();
    assert_eq!((findings.verdict, findings.reach.len()), (Verdict::NoRoute, 8));
    assert_eq!(warnings(&map)[0].place.unwrap().min(), at(3, 2, 1));
    assert_mended(map, "no-route");
}

#[test]
fn locks_are_opened_in_their_order_and_a_key_behind_its_own_gate_is_not() {
    for (key_x, can) in [(8, true), (14, false)] {
        let mut map = passage(20, 3);
        let [first, second] =
            [6, 11].map(|x| put(&mut map, zone("gate", at(x, 2, 0), at(x, 13, 2))));
        put(&mut map, opening(point("switch", at(3, 5, 0)), &[first]));
        put(&mut map, opening(point("key", at(key_x, 2, 2)), &[second]));
        assert_eq!(can_be_finished(&map), can);
        assert_eq!(codes(&map), if can { vec![] } else { vec!["no-route", "out-of-reach"] });
    }
}

#[test]
fn a_lever_is_turned_off_again_where_it_shuts_the_way_on() {
    let mut map = passage(20, 3);
    let first = put(&mut map, zone("gate", at(5, 2, 0), at(5, 13, 2)));
    let second = put(
        &mut map,
        zone("gate", at(14, 2, 0), at(14, 13, 2)).with_property("open", Value::Flag(true)),
    );
    for x in [3, 9] {
        put(&mut map, opening(point("switch", at(x, 2, 0)), &[first, second]));
    }
    assert!(can_be_finished(&map));
}

#[test]
fn a_ferry_a_lift_and_a_spring_each_make_a_way() {
    let mut gap = passage(26, 3);
    fill(&mut gap, at(3, 0, 0), at(21, 1, 2), "air");
    let mut cliff = passage(12, 3);
    fill(&mut cliff, at(6, 2, 0), at(8, 7, 2), "stone");
    let ferry = along(zone("mover", at(5, 1, 1), at(6, 1, 1)), &[at(13, 0, 0)]);
    let lift = along(zone("mover", at(4, 1, 0), at(5, 1, 1)), &[at(0, 5, 0)]);
    for (map, help) in [(&gap, ferry), (&cliff, lift), (&cliff, point("spring", at(4, 2, 0)))] {
        let mut map = map.clone();
        assert!(!can_be_finished(&map));
        put(&mut map, help.clone());
        assert!(can_be_finished(&map), "{}", help.kind());
    }
}

#[test]
fn two_ferries_that_seldom_meet_are_changed_between() {
    let mut map = passage(44, 3);
    fill(&mut map, at(3, 0, 0), at(40, 1, 2), "air");
    put(&mut map, along(zone("mover", at(4, 1, 1), at(5, 1, 1)), &[at(14, 0, 0)]));
    put(
        &mut map,
        along(zone("mover", at(23, 1, 1), at(24, 1, 1)), &[at(11, 0, 0), at(14, 0, 0)])
            .with_property("speed", Value::Number(3.0)),
    );
    assert!(can_be_finished(&map));
}

#[test]
fn a_guard_in_a_low_tunnel_is_waited_out_in_a_niche() {
    let mut map = passage(20, 2);
    fill(&mut map, at(3, 4, 0), at(17, 13, 1), "brick");
    fill(&mut map, at(3, 2, 0), at(17, 3, 0), "brick");
    put(&mut map, along(point("enemy", at(4, 2, 1)), &[at(12, 0, 0)]));
    assert!(!can_be_finished(&map));
    fill(&mut map, at(10, 2, 0), at(10, 3, 0), "air");
    assert!(can_be_finished(&map));
}

#[test]
fn a_key_in_a_deadly_pit_is_fetched_by_dying() {
    let mut map = passage(20, 1);
    let gate = put(&mut map, zone("gate", at(12, 2, 0), at(12, 13, 0)));
    fill(&mut map, at(5, 0, 0), at(5, 1, 0), "air");
    put(&mut map, opening(point("key", at(5, -2, 0)), &[gate]));
    assert!(can_be_finished(&map));
}

#[test]
fn the_sea_is_swum_and_a_crate_on_it_is_a_step() {
    let mut map = passage(20, 3);
    fill(&mut map, at(12, 2, 0), at(19, 7, 2), "stone");
    put(&mut map, point("goal", at(18, 8, 1)));
    map.apply(&Edit::default().with_sea(Some(Sea::new(5.6, Vec::new()).unwrap()))).unwrap();
    assert!(!can_be_finished(&map));
    put(&mut map, point("float", at(10, 6, 1)));
    assert!(can_be_finished(&map));
}

#[test]
fn a_pickup_is_had_in_the_air_or_under_water_but_not_too_high() {
    let mut map = passage(16, 3);
    fill(&mut map, at(4, 2, 0), at(8, 3, 2), "stone");
    fill(&mut map, at(6, 1, 1), at(6, 3, 1), "water");
    put(&mut map, point("pickup", at(6, 1, 1)));
    put(&mut map, point("pickup", at(2, 5, 0)));
    assert_eq!(codes(&map), [""; 0]);
    put(&mut map, point("pickup", at(12, 10, 0)));
    assert_mended(map, "out-of-reach");
}

/// A walkway along z = 0, five blocks above the floor beside it.
fn walkway() -> Map {
    let mut map = passage(16, 4);
    fill(&mut map, at(0, 2, 0), at(15, 6, 3), "stone");
    fill(&mut map, at(5, 2, 1), at(9, 6, 3), "air");
    map
}

#[test]
fn a_pit_is_a_fault_unless_one_can_climb_out_or_die_in_it() {
    let mut map = walkway();
    put(&mut map, point("goal", at(15, 7, 0)));
    assert_eq!(find(&map).unwrap().pits, [Region::spanning(at(5, 2, 1), at(9, 2, 3))]);
    for (cell, block) in [(at(7, 1, 2), "lava"), (at(9, 4, 3), "stone")] {
        let mut map = map.clone();
        fill(&mut map, cell, cell, block);
        if block == "stone" {
            fill(&mut map, at(7, 2, 3), at(7, 3, 3), block);
        }
        assert_eq!(find(&map).unwrap().pits, [], "{block}");
    }
    put(&mut map, point("checkpoint", at(7, 2, 2)));
    assert_eq!(find(&map).unwrap().dead_ends.len(), 1);
}

#[test]
fn a_gate_that_can_be_jumped_or_walked_around_is_noticed_unless_it_is_a_shortcut() {
    for (top, width, lever_x, is_fault) in
        [(4, 3, 2, false), (3, 3, 2, true), (4, 2, 2, true), (4, 2, 10, false)]
    {
        let mut map = passage(16, 3);
        let gate = put(&mut map, zone("gate", at(8, 2, 0), at(8, top, width - 1)));
        put(&mut map, opening(point("switch", at(lever_x, 2, 0)), &[gate]));
        assert_eq!(
            codes(&map),
            Vec::from_iter(is_fault.then_some("gate-bypassed")),
            "{top} {width}"
        );
    }
}

#[test]
fn the_samples_have_no_warning_and_the_keep_needs_its_lever() {
    let load = |name| {
        Map::load(format!("{}/assets/maps/{name}.voxpad.ron", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let found = ["course", "dungeon", "harbour", "island"]
        .into_par_iter()
        .flat_map(|name| codes(&load(name)));
    assert_eq!(found.collect::<Vec<_>>(), [""; 0]);

    let mut keep = load("dungeon");
    let mut markers = Markers::clone(keep.marker_set());
    markers.remove_kind("lever", None).unwrap();
    keep.apply(&Edit::default().with_markers(markers)).unwrap();
    assert!(!can_be_finished(&keep));
}

#[test]
fn a_buried_pickup_is_not_called_out_of_reach_as_well() {
    let mut map = passage(16, 3);
    put(&mut map, point("pickup", at(6, 0, 1)));
    assert_eq!(codes(&map), ["inside-block"]);
}
