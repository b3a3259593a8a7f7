//! Keys, switches, gates, movers, enemies and springs, in a run.

use voxpad::unstable::map::{Edit, Sea};
use voxpad::unstable::play::{Course, Death, Intent, Level, Parted, PlayState, Rules, Run, Start};
use voxpad::{Facing, Form, Map, MarkerId, Shape, Value, Vec3};

use crate::fixtures::{at, fill, fill_with_form};
use crate::levels::*;

struct Player {
    level: Level,
    rules: Rules,
    run: Run,
}

impl Player {
    fn on(map: &Map) -> Self {
        let (level, start) = (Level::new(map), Start::at_spawn(map).unwrap());
        let rules = Rules { course: Course::of(map), start, tuning: map.settings().character };
        Self { run: Run::new(&level, &rules), level, rules }
    }

    /// Stops early at a death or at the goal.
    fn hold(&mut self, east: f32, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.run.progress == PlayState::Running {
                self.run.tick(
                    &mut self.level,
                    &self.rules,
                    Intent { run: Vec3::X * east, ..Intent::NONE },
                    drop,
                );
            }
        }
        self
    }

    fn feet(&self) -> Vec3 {
        self.run.character.feet.as_vec3()
    }

    fn death(&self) -> Option<Death> {
        if let PlayState::Dead { cause, .. } = self.run.progress { Some(cause) } else { None }
    }

    fn has_finished(&self) -> bool {
        matches!(self.run.progress, PlayState::Finished { .. })
    }
}

fn gate_at(map: &mut Map, x: i32) -> MarkerId {
    put(map, zone("gate", at(x, 2, 0), at(x, 4, 0)))
}

#[test]
fn a_gate_is_solid_with_or_without_blocks_and_a_key_opens_it_only_at_a_touch() {
    for block in ["air", "tall_grass", "planks"] {
        let mut map = passage(16, 1);
        fill(&mut map, at(10, 2, 0), at(10, 4, 0), block);
        let gate = gate_at(&mut map, 10);
        assert_eq!(Player::on(&map).hold(1.0, 300).feet().x, 9.7, "{block}");
        put(&mut map, opening(point("key", at(3, 2, 0)), &[gate]));
        let mut player = Player::on(&map);
        assert!(!player.hold(1.0, 60).run.works.is_working(0) && player.run.works.on().len() == 1);
        assert!(player.hold(1.0, 200).has_finished());
    }
}

#[test]
fn a_lever_toggles_all_that_it_links_to_once_for_each_touch() {
    let mut map = passage(16, 1);
    let shut = gate_at(&mut map, 10);
    let open = put(
        &mut map,
        zone("gate", at(12, 2, 0), at(12, 4, 0)).with_property("open", Value::Flag(true)),
    );
    put(&mut map, opening(point("switch", at(3, 2, 0)), &[shut, open]));
    let mut player = Player::on(&map);
    assert_eq!(player.hold(1.0, 300).feet().x, 11.7);
    player.hold(-1.0, 300);
    assert_eq!([0, 1].map(|gate| player.run.works.is_working(gate)), [false, true]);
}

#[test]
fn a_plate_holds_for_its_time_and_its_gate_does_not_shut_on_the_character() {
    let level = |seconds| {
        let mut map = passage(16, 1);
        let gate = gate_at(&mut map, 10);
        put(
            &mut map,
            opening(point("switch", at(3, 2, 0)), &[gate])
                .with_property("seconds", Value::Number(seconds)),
        );
        Player::on(&map)
    };
    assert_eq!(level(0.8).hold(1.0, 300).feet().x, 9.7);
    let mut player = level(1.0);
    assert_eq!(player.hold(1.0, 100).hold(0.0, 120).feet().x.floor(), 10.0);
    assert!(player.run.works.is_working(0) && player.run.works.on().is_empty());
    assert!(!player.hold(1.0, 20).run.works.is_working(0));
}

#[test]
fn a_mover_carries_along_up_and_down_and_waits_for_its_switch() {
    for (offset, block) in [(at(6, 0, 0), "stone"), (at(0, 6, 0), "stone"), (at(4, 3, 0), "ice")] {
        let mut map = stage(at(16, 14, 1));
        fill(&mut map, at(0, 1, 0), at(2, 1, 0), block);
        put(&mut map, point("spawn", at(1, 2, 0)));
        let mover = put(&mut map, along(zone("mover", at(0, 1, 0), at(2, 1, 0)), &[offset]));
        let (mut player, start) = (Player::on(&map), Vec3::new(1.5, 2.0, 0.5));
        let leg = (offset.as_vec3().length() * 30.0).ceil() as u32 + 30;
        assert_eq!(player.hold(0.0, leg).feet(), start + offset.as_vec3());
        assert_eq!(player.hold(0.0, leg).feet(), start);
        put(&mut map, opening(point("switch", at(9, 12, 0)), &[mover]));
        assert_eq!(Player::on(&map).hold(0.0, leg).feet(), start);
    }
}

#[test]
fn a_mover_pushes_and_crushes_and_its_hazards_go_with_it() {
    for (block, cause, x) in [("stone", Death::Crushed, 0.3), ("lava", Death::Hazard, 0.5)] {
        let mut map = passage(16, 1);
        fill(&mut map, at(4, 2, 0), at(4, 3, 0), block);
        put(&mut map, along(zone("mover", at(4, 2, 0), at(4, 3, 0)), &[at(-4, 0, 0)]));
        let mut player = Player::on(&map);
        assert_eq!((player.hold(0.0, 300).death(), player.feet().x), (Some(cause), x));
    }
}

#[test]
fn an_enemy_kills_where_it_is_and_not_where_it_was_put() {
    let mut map = passage(16, 3);
    put(
        &mut map,
        along(point("enemy", at(8, 2, 1)), &[at(0, 0, -1)])
            .with_property("speed", Value::Number(1.0)),
    );
    assert_eq!(Player::on(&map).hold(0.0, 100).hold(1.0, 300).death(), Some(Death::Enemy));
    assert!(Player::on(&map).hold(0.0, 20).hold(1.0, 300).has_finished());
}

#[test]
fn a_spring_throws_the_character_onto_a_ledge_of_its_height_and_no_higher() {
    for (ledge, clears) in [(6, true), (7, false)] {
        let mut map = passage(16, 1);
        fill(&mut map, at(5, 2, 0), at(7, 1 + ledge, 0), "stone");
        put(&mut map, point("spring", at(4, 2, 0)));
        assert_eq!(Player::on(&map).hold(1.0, 400).has_finished(), clears);
    }
}

#[test]
fn a_swimmer_is_stopped_by_the_side_of_a_boat() {
    let mut map = passage(16, 5);
    map.apply(&Edit::default().with_sea(Some(Sea::new(6.0, Vec::new()).unwrap()))).unwrap();
    put(&mut map, point("float", at(8, 6, 2)).with_property("model", Value::Choice("boat".into())));
    let x = Player::on(&map).hold(0.0, 200).hold(1.0, 400).feet().x;
    assert!((x - (8.5 - 0.875 - 0.3)).abs() < 0.1, "{x}");
}

#[test]
fn the_rim_of_a_hazard_is_no_path() {
    for y in [1, 2] {
        let mut map = corridor(16, 1);
        fill(&mut map, at(4, y, 0), at(9, y, 0), "lava");
        let mut player = Player::on(&map);
        player.run.character.feet.z = -0.25;
        assert_eq!(player.hold(1.0, 300).death(), Some(Death::Hazard), "at {y}");
    }
}

#[test]
fn pieces_and_the_rest_hold_each_block_once() {
    let mut map = passage(40, 3);
    fill(&mut map, at(30, 2, 0), at(34, 3, 2), "planks");
    put(&mut map, zone("gate", at(30, 2, 0), at(33, 3, 1)));
    put(&mut map, zone("mover", at(32, 1, 0), at(34, 3, 2)));
    let Parted { fixed, pieces } = Parted::of(&map);
    assert_eq!(pieces.iter().map(|piece| piece.blocks.block_count()).collect::<Vec<_>>(), [16, 19]);
    for cell in map.bounds().cells() {
        let parts = pieces.iter().map(|piece| &piece.blocks).chain([&fixed]);
        assert!(parts.filter_map(|part| part.block_at(cell)).eq(map.block_at(cell)), "{cell}");
    }
}

#[test]
fn standing_places_are_the_tops_with_head_room_and_no_hazard() {
    let mut map = stage(at(6, 6, 1));
    fill(&mut map, at(0, 0, 0), at(5, 0, 0), "stone");
    fill(&mut map, at(1, 2, 0), at(1, 2, 0), "stone");
    fill(&mut map, at(2, 1, 0), at(2, 1, 0), "lava");
    fill(&mut map, at(5, 1, 0), at(5, 1, 0), "tall_grass");
    fill_with_form(
        &mut map,
        at(3, 1, 0),
        at(3, 1, 0),
        "stone",
        Form::new(Shape::Slab, Facing::East, false),
    );
    let mut places: Vec<_> = map.standing_places(map.bounds()).map(|it| [it.x, it.y]).collect();
    places.sort_by(|a, b| a[0].total_cmp(&b[0]));
    assert_eq!(places, [[0.5, 1.0], [1.5, 3.0], [3.5, 1.5], [4.5, 1.0], [5.5, 1.0]]);
}
