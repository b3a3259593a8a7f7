//! The rules of a run, its path and its cameras.

use std::time::Duration;

use fastrand::Rng;
use voxpad::unstable::map::{Edit, Landform, Markers, Sea, Terrain, Wave, WaveSource};
use voxpad::unstable::play::{
    Course, Death, Ground, Level, Person, PlayCamera, PlayState, Playthrough, Stance, Start,
    Stretch, Trail, Tuning,
};
use voxpad::{Facing, IVec3, Map, Marker, MarkerId, Region, Value, Vec2, Vec3};

use crate::colliding::{is_in_solid, random_vector, rubble};
use crate::fixtures::{at, empty, fill};

fn marker(kind: &str, cell: IVec3) -> Marker {
    Marker::new(MarkerId::from_bits(0), kind, cell)
}

/// Numbers the markers in the order that they are added.
fn add(map: &mut Map, marker: Marker) {
    let mut markers = Markers::clone(map.marker_set());
    let id = MarkerId::from_bits(markers.iter().len() as u64);
    markers.put(marker.with_id(id)).unwrap();
    map.apply(&Edit::default().with_markers(markers)).unwrap();
}

/// A lane to the east, with a spawn at its start.
fn lane() -> Map {
    let mut map = empty(at(24, 12, 3));
    fill(&mut map, at(0, 0, 0), at(23, 1, 2), "stone");
    add(&mut map, marker("spawn", at(1, 2, 1)).with_facing(Facing::East));
    map
}

fn begin(map: &Map) -> Playthrough {
    let start = Start::at_spawn(map).unwrap();
    Playthrough::new(map, Course::of(map), start, Tuning::default(), Person::Third)
}

/// Runs forwards until the run ends, or for ten seconds.
fn run_on(session: &mut Playthrough, ground: &mut impl Ground) -> PlayState {
    session.controls.stick = Vec2::Y;
    for _ in 0..500 {
        session.advance(ground, Duration::from_millis(20));
        if session.progress() != PlayState::Running {
            break;
        }
    }
    session.controls.stick = Vec2::ZERO;
    session.progress()
}

#[test]
fn a_spawn_faces_the_way_that_its_marker_turns_a_game_entity() {
    for facing in Facing::ALL {
        let (mut map, spawn) =
            (empty(at(9, 4, 9)), marker("spawn", at(4, 1, 4)).with_facing(facing));
        fill(&mut map, at(0, 0, 0), at(8, 0, 8), "stone");
        add(&mut map, spawn.clone());
        let (mut session, ahead) = (begin(&map), facing.direction().as_vec3());
        for rotation in [spawn.rotation(), session.character().rotation()] {
            assert!((rotation * Vec3::NEG_Z).distance(ahead) < 1e-3, "{facing:?}");
        }
        assert!((session.view.rotation() * Vec3::NEG_Z).dot(ahead) > 0.9);
        session.controls.stick = Vec2::Y;
        session.advance(&mut map, Duration::from_millis(500));
        assert!((session.shown_feet() - spawn.position()).normalize().distance(ahead) < 1e-3);
    }
}

#[test]
fn pickups_count_once_by_their_value_and_the_goal_stops_the_timer() {
    let mut map = lane();
    add(&mut map, marker("pickup", at(4, 2, 1)));
    add(&mut map, marker("pickup", at(6, 3, 1)).with_property("value", Value::Number(2.5)));
    add(&mut map, marker("pickup", at(8, 6, 1)).with_property("value", Value::Number(10.0)));
    add(&mut map, marker("goal", at(20, 2, 1)));
    let mut session = begin(&map);
    session.advance(&mut map, Duration::from_secs(5));
    assert!(matches!(run_on(&mut session, &mut map), PlayState::Finished { .. }));
    session.advance(&mut map, Duration::from_secs(5));
    assert_eq!((session.score(), session.deaths()), ((3.5, 13.5), 0));
    // 18 blocks at 6 a second.
    assert!((session.timer() - 3.0).abs() < 0.1, "{}", session.timer());
}

#[test]
fn each_kind_of_death_returns_to_the_last_checkpoint_and_marks_the_path() {
    let dangers: [(fn(&mut Map), _); 5] = [
        (|map| fill(map, at(14, 1, 0), at(17, 1, 2), "lava"), Death::Hazard),
        (|map| fill(map, at(14, 1, 0), at(17, 1, 2), "hazard_stripes"), Death::Hazard),
        (|map| fill(map, at(14, 2, 0), at(14, 4, 2), "hazard_stripes"), Death::Hazard),
        (|map| fill(map, at(14, 0, 0), at(23, 1, 2), "air"), Death::Fall),
        (
            |map| {
                let zone = Region::new(at(14, 0, 0), at(2, 3, 3));
                add(map, marker("kill_zone", IVec3::ZERO).with_region(zone));
            },
            Death::KillZone,
        ),
    ];
    for (endanger, expected) in dangers {
        let mut map = lane();
        add(&mut map, marker("checkpoint", at(4, 2, 1)));
        add(&mut map, marker("checkpoint", at(9, 2, 0)));
        endanger(&mut map);
        let mut session = begin(&map);
        let end = run_on(&mut session, &mut map);
        assert!(matches!(end, PlayState::Dead { cause, .. } if cause == expected), "{end:?}");
        session.advance(&mut map, Duration::from_secs(1));
        assert_eq!((session.progress(), session.deaths()), (PlayState::Running, 1));
        assert!(session.shown_feet().distance(Vec3::new(9.5, 2.0, 0.5)) < 1e-4);
        let falls: Vec<_> =
            session.trail().stretches().map(|it| Some(it.points[it.fell_from?])).collect();
        assert!(
            matches!(falls[..], [Some(edge), None] if (edge.x - 14.0).abs() < 0.7),
            "{falls:?}"
        );
    }
}

#[test]
fn walking_beside_a_hazard_or_on_top_of_a_kill_zone_is_safe() {
    let mut map = lane();
    fill(&mut map, at(0, 1, 0), at(23, 2, 0), "lava");
    fill(&mut map, at(0, 1, 2), at(23, 2, 2), "hazard_stripes");
    add(
        &mut map,
        marker("kill_zone", IVec3::ZERO).with_region(Region::new(at(0, 0, 0), at(24, 2, 3))),
    );
    add(&mut map, marker("goal", at(20, 2, 1)));
    assert!(matches!(run_on(&mut begin(&map), &mut map), PlayState::Finished { .. }));
}

#[test]
fn a_run_is_the_same_at_any_frame_rate() {
    let ends = [1, 8, 50, 1000].map(|frame| {
        let mut map = lane();
        let mut session = begin(&map);
        for stick in [Vec2::Y, Vec2::new(0.1, 0.5), Vec2::NEG_Y] {
            (session.controls.stick, session.controls.jump) = (stick, true);
            (0..1000 / frame).for_each(|_| session.advance(&mut map, Duration::from_millis(frame)));
        }
        (*session.character(), session.trail().clone())
    });
    assert!(ends[0].1.point_count() > 30 && ends.iter().all(|end| *end == ends[0]));
}

#[test]
fn a_long_path_is_thinned_and_keeps_its_ends_and_its_falls() {
    let mut trail = Trail::default();
    for life in 0..4 {
        trail.begin(Vec3::ZERO);
        (0..20_000).for_each(|x| trail.pass(Vec3::new(x as f32, life as f32, 0.0), x < 15_000));
        trail.fall(Vec3::NEG_Y);
    }
    assert!((Trail::MOST_POINTS / 3..=Trail::MOST_POINTS).contains(&trail.point_count()));
    assert_eq!(trail.stretches().count(), 4);
    for Stretch { points, fell_from } in trail.stretches() {
        assert_eq!((points[0], points.last()), (Vec3::ZERO, Some(&Vec3::NEG_Y)));
        assert!((14_000.0..15_000.0).contains(&points[fell_from.unwrap()].x));
    }
    (0..10_000).for_each(|_| trail.begin(Vec3::ZERO));
    assert!(trail.point_count() <= Trail::MOST_POINTS);
}

#[test]
fn neither_camera_passes_through_a_wall() {
    let mut rng = Rng::with_seed(7);
    for person in [Person::First, Person::Third].repeat(10) {
        let mut map = rubble(&mut rng, 150);
        let start = Start { feet: Vec3::new(0.5, -2.0, 0.5), heading: 0.0 };
        let mut session =
            Playthrough::new(&map, Course::of(&map), start, Tuning::default(), person);
        for _ in 0..100 {
            session.controls.stick = random_vector(&mut rng, 1.0).truncate();
            session.view.turn(random_vector(&mut rng, 1.0).truncate());
            session.advance(&mut map, Duration::from_millis(50));
            let (eye, head) =
                (session.view.eye, session.character().feet.as_vec3() + Vec3::Y * 1.5);
            let near = (0..8).map(|_| random_vector(&mut rng, PlayCamera::CLEARANCE - 0.01));
            assert!(!near.into_iter().any(|offset| is_in_solid(&map, eye + offset)), "{eye}");
            if session.shown_feet().distance(head - Vec3::Y * 1.5) < 0.1 {
                assert_eq!(map.raycast(head, eye - head, eye.distance(head)), None);
            }
        }
    }
}

#[test]
fn a_start_in_view_is_on_what_is_seen_and_never_inside_a_block() {
    let mut map = lane();
    fill(&mut map, at(8, 2, 0), at(9, 7, 2), "brick");
    fill(&mut map, at(14, 6, 0), at(18, 6, 2), "planks");
    let feet = |origin: [f32; 3], direction, cut| {
        let start = Start::in_view(&map, origin.into(), direction, 0.0, cut).unwrap();
        Playthrough::new(&map, Course::of(&map), start, Tuning::default(), Person::First)
            .shown_feet()
    };
    assert_eq!(feet([16.2, 30.0, 1.2], Vec3::NEG_Y, None), Vec3::new(16.5, 7.0, 1.5));
    assert_eq!(feet([16.2, 30.0, 1.2], Vec3::NEG_Y, Some(5)), Vec3::new(16.5, 2.0, 1.5));
    assert_eq!(feet([8.2, 30.0, 1.2], Vec3::NEG_Y, Some(5)), Vec3::new(8.5, 8.0, 1.5));
    assert_eq!(feet([0.0, 5.0, 1.2], Vec3::X, None), Vec3::new(7.5, 2.0, 1.5));
    assert_eq!(feet([4.4, 30.0, 9.0], Vec3::NEG_Y, None), Vec3::new(4.5, 2.0, 2.5));
    assert_eq!(Start::in_view(&empty(at(4, 4, 4)), Vec3::Y, Vec3::NEG_Y, 0.0, None), None);
}

#[test]
fn a_swimmer_rides_the_waves_and_a_boat_can_be_stood_on() {
    let mut map = empty(at(32, 16, 32));
    fill(&mut map, at(0, 0, 0), at(31, 0, 31), "sand");
    let wave = Wave { amplitude: 0.4, wavelength: 24.0, source: WaveSource::Heading(90.0) };
    map.apply(&Edit::default().with_sea(Sea::new(8.0, vec![wave]).ok())).unwrap();
    let boat = marker("float", at(20, 8, 20)).with_property("model", Value::Choice("boat".into()));
    add(&mut map, boat);
    // Where it drops in, how it ends up, and how far above the water its feet then are.
    for (place, stance, height) in [(8.5, Stance::Swimming, -1.1), (20.5, Stance::Standing, 0.37)] {
        let (mut level, feet) = (Level::new(&map), Vec3::new(place, 11.0, place));
        let start = Start { feet, heading: 0.0 };
        let mut session =
            Playthrough::new(&level, Course::of(&map), start, Tuning::default(), Person::First);
        session.advance(&mut level, Duration::from_secs(4));
        let (mut lowest, mut highest) = (f32::MAX, f32::MIN);
        for _ in 0..50 {
            session.advance(&mut level, Duration::from_millis(100));
            let feet = session.character().feet.as_vec3();
            let above = feet.y - level.water_level(feet).unwrap();
            assert!(
                session.character().stance == stance && (above - height).abs() < 0.3,
                "{above}"
            );
            (lowest, highest) = (lowest.min(feet.y), highest.max(feet.y));
        }
        assert!(highest - lowest > 0.5, "{lowest} to {highest}");
    }
}

#[test]
fn endless_land_can_be_run_on_and_other_land_ends_at_the_map() {
    for endless in [true, false] {
        let mut map = empty(at(16, 32, 16));
        let plains =
            Terrain { trees: 0, endless, ..Terrain::new(Landform::Plains, 3, map.bounds()) };
        map.apply(&Edit::default().with_terrain(Some(plains))).unwrap();
        fill(&mut map, at(0, 0, 0), at(15, 24, 15), "stone");
        add(&mut map, marker("spawn", at(8, 25, 8)).with_facing(Facing::West));
        let (mut session, mut level) = (begin(&map), Level::new(&map));
        session.controls.stick = Vec2::Y;
        for _ in 0..20 {
            session.controls.jump = true;
            session.advance(&mut level, Duration::from_secs(1));
        }
        let is_far_out = session.deaths() == 0 && session.shown_feet().x < -50.0;
        assert_eq!(
            (is_far_out, session.deaths() > 0),
            (endless, !endless),
            "{}",
            session.shown_feet()
        );
    }
}
