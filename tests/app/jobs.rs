//! Whole levels, each built by touch from a first launch. The scripts are in `tests/jobs`.

use std::fs::{self, File};
use std::path::Path;

use voxpad::unstable::format::FileKind;
use voxpad::unstable::light::Lighting;
use voxpad::unstable::map::{Cell, Edit, Landform, Model};
use voxpad::unstable::{check, terrain, water};
use voxpad::{BlockType, Facing, Form, IVec3, Map, Marker, Region, Shape, Value};

use crate::maps::{self, cuboid, set};
use crate::phone::{PORTRAIT, Phone, Report, Running, eventually, taps};

#[track_caller]
fn assert_gestures(report: &Report, most: u64) {
    let count = report.0["gestures"].as_u64().unwrap();
    println!("{count} gestures");
    assert!(count <= most, "{count} gestures");
}

fn of_kind<'a>(map: &'a Map, kind: &str) -> Vec<&'a Marker> {
    let mut markers: Vec<_> = map.markers().filter(|marker| marker.kind() == kind).collect();
    markers.sort_by_key(|marker| marker.region().min().to_array());
    markers
}

fn places(map: &Map, kind: &str) -> Vec<[i32; 3]> {
    of_kind(map, kind).iter().map(|marker| marker.region().min().to_array()).collect()
}

fn shape(map: &mut Map, block: &str, form: Form, cells: impl Iterator<Item = IVec3>) {
    let cell = Cell::cube(map.types().find(block).unwrap()).with_form(form);
    map.apply(&Edit::of_cells(cells.map(|position| (position, cell)))).unwrap();
}

#[track_caller]
fn assert_same_blocks(map: &Map, expected: &Map) {
    assert_eq!(map.bounds(), expected.bounds());
    for cell in map.bounds().cells() {
        let [own, wanted] =
            [map, expected].map(|map| (map.block_at(cell).map(BlockType::name), map.form_at(cell)));
        assert_eq!(own, wanted, "at {cell}");
    }
}

#[test]
fn a_floor_four_walls_a_door_and_a_spawn_take_eleven_gestures_from_launch() {
    let phone = Phone::new();
    let steps = format!(
        r#"{}, Drag([Map(10.5, 0, 10.5), Map(21.5, 0, 21.5)]), {},
        Drag([Map(15.5, 1.5, 22), Map(16.5, 2.5, 22)]), {}, Tap(Map(12.5, 1, 12.5)), Report("done")"#,
        taps(&["Back", "New map", "Sketch", "Room", "Roofed"]),
        taps(&["Erase"]),
        taps(&["Marker"]),
    );
    phone.run(None, PORTRAIT, &steps);

    let mut expected = maps::empty(32, 32, 32);
    set(&mut expected, "grass", cuboid([10, 0, 10], [21, 4, 21]));
    set(
        &mut expected,
        "air",
        cuboid([11, 1, 11], [20, 4, 20]).chain(cuboid([15, 1, 21], [16, 2, 21])),
    );
    let map = phone.map("maps/Sketch.voxpad.ron");
    assert_same_blocks(&map, &expected);
    assert_eq!(places(&map, "spawn"), [[12, 1, 12]]);
    assert_gestures(&phone.report("done"), 11);
}

#[test]
fn a_house_of_two_materials_with_a_roof_a_door_and_a_window_takes_fourteen_gestures() {
    let phone = Phone::new();
    let steps = [
        taps(&["Back", "New map", "Sketch", "Rectangle"]),
        r#"Drag([Map(6.5, 0, 7.5), Map(25.5, 0, 26.5)]), Report("lawn")"#.into(),
        taps(&["Stone brick", "Room"]),
        "Drag([Map(11.5, 1, 12.5), Map(20.5, 1, 18.5)])".into(),
        taps(&["Tools", "Roof", "Blocks", "Roof tile"]),
        "Tap(Map(15.5, 5, 15.5))".into(),
        taps(&["Tools", "Opening"]),
        "Tap(Map(21, 1.5, 15.5))".into(),
        taps(&["Window"]),
        r#"Tap(Map(15.5, 1.5, 19)), Report("done")"#.into(),
    ];
    phone.run(None, PORTRAIT, &steps.join(", "));

    let map = phone.map("maps/Sketch.voxpad.ron");
    for name in ["stone_brick", "roof_tile", "door", "pane"] {
        assert!(map.blocks().any(|(_, block)| block.name() == name), "{name}");
    }
    let before = phone.report("lawn").0["gestures"].as_u64().unwrap();
    assert_gestures(&phone.report("done"), before + 14);
}

#[test]
fn job_a_a_platformer_course() {
    let phone = Phone::new();
    phone.picks_and_saves("");
    phone.do_job("a");

    let mut expected = maps::empty(128, 32, 32);
    set(
        &mut expected,
        "grass",
        cuboid([50, 0, 13], [55, 2, 18]).chain(cuboid([56, 2, 14], [57, 2, 17])),
    );
    for (x, y) in [(62, 2), (67, 2), (72, 1), (77, 2), (82, 2), (87, 2)] {
        set(&mut expected, "grass", cuboid([x, y, 14], [x + 2, y, 17]));
    }
    shape(
        &mut expected,
        "grass",
        Form::new(Shape::Ramp, Facing::East, false),
        cuboid([74, 2, 14], [74, 2, 17]),
    );
    set(&mut expected, "lava", cuboid([56, 0, 12], [61, 0, 19]));
    let map = phone.map("maps/Platformer.voxpad.ron");
    assert_same_blocks(&map, &expected);
    assert!(map.block_at(IVec3::new(58, 0, 15)).unwrap().has_tag("hazard"));
    assert_eq!(
        ["spawn", "checkpoint", "goal"].map(|kind| places(&map, kind)),
        [[[51, 3, 15]], [[83, 3, 15]], [[88, 3, 15]]]
    );
    assert_eq!(of_kind(&map, "spawn")[0].facing(), Facing::East);
    assert_eq!(
        places(&map, "pickup"),
        (0..10).map(|coin| [62 + 2 * coin, 3, 15]).collect::<Vec<_>>()
    );
    assert_eq!(
        of_kind(&map, "kill_zone")[0].region(),
        Region::new(IVec3::new(62, 0, 10), IVec3::new(28, 2, 12))
    );
    assert_eq!(phone.map("Platformer.voxpad.ron"), map, "the export is the map");

    phone.report("sizing").assert_shows("6 × 6 × 1");
    let [failed, cleared] =
        ["too long", "cleared"].map(|name| phone.report(name).0["player"].clone());
    assert_eq!((failed["deaths"].as_u64(), cleared["deaths"].as_u64()), (Some(1), Some(0)));
    assert!(cleared["feet"][0].as_f64() > Some(62.0) && cleared["feet"][1] == 3.0, "{cleared}");
    let done = phone.report("done");
    assert_gestures(&done, 60);

    phone.run(None, PORTRAIT, r#"Report("back")"#);
    let back = phone.report("back");
    assert_eq!(back.0["map"]["camera"], done.0["map"]["camera"]);
    assert!(back.control("Level").is_some(), "the work plane is still on");
}

#[test]
fn job_b_a_dungeon_of_two_floors() {
    let phone = Phone::new();
    phone.do_job("b");

    let mut expected = maps::empty(64, 24, 64);
    let rooms = [
        ([26, 0, 24], [37, 4, 39]),
        ([26, 4, 24], [37, 8, 39]),
        ([14, 0, 26], [21, 4, 36]),
        ([42, 0, 26], [49, 4, 36]),
        ([19, 0, 29], [44, 4, 33]),
    ];
    rooms.iter().for_each(|&(from, to)| set(&mut expected, "stone", cuboid(from, to)));
    set(&mut expected, "mossy_stone", cuboid(rooms[2].0, rooms[2].1));
    rooms.iter().for_each(|&(from, to)| {
        set(&mut expected, "air", cuboid(from.map(|side| side + 1), to.map(|side| side - 1)))
    });
    set(
        &mut expected,
        "air",
        cuboid([28, 4, 26], [30, 4, 27]).chain(cuboid([34, 4, 34], [35, 4, 36])),
    );
    for step in 0..4 {
        let stairs = |facing| Form::new(Shape::Stairs, facing, false);
        shape(
            &mut expected,
            "stone",
            stairs(Facing::East),
            cuboid([28 + step, 1 + step, 26], [28 + step, 1 + step, 27]),
        );
        shape(
            &mut expected,
            "stone",
            stairs(Facing::South),
            cuboid([34, 1 + step, 34 + step], [35, 1 + step, 34 + step]),
        );
    }
    set(
        &mut expected,
        "torch",
        [[29, 1, 28], [33, 1, 35], [15, 1, 27], [48, 1, 27]].map(IVec3::from),
    );
    let map = phone.map("maps/Dungeon.voxpad.ron");
    assert_same_blocks(&map, &expected);
    let light = Lighting::new(&map).at(IVec3::new(30, 1, 28));
    assert_eq!((light >> 4, light & 15), (0, 13), "no sun, and the torch beside it");

    let checkpoints: Vec<_> = of_kind(&map, "checkpoint")
        .iter()
        .map(|one| (one.region().min().to_array(), one.facing()))
        .collect();
    assert_eq!(checkpoints, [([31, 1, 28], Facing::North), ([33, 1, 37], Facing::East)]);
    let targets: Vec<_> = of_kind(&map, "lever")
        .iter()
        .map(|lever| lever.property("opens").unwrap().as_links())
        .collect();
    assert_eq!(targets, [[of_kind(&map, "door")[0].id()]; 2]);
    assert_eq!(of_kind(&map, "chest")[0].property("loot"), Some(&Value::Choice("key".into())));
    let stamp = fs::read_dir(phone.path("maps/stamps")).unwrap().next().unwrap().unwrap().path();
    assert_eq!(Map::load(stamp).unwrap().markers().count(), 1);

    let warned = phone.report("warned");
    ["no spawn", "inside a block", "broken link"]
        .into_iter()
        .for_each(|text| warned.assert_shows(text));
    // The job places checkpoints, and no goal.
    let left: Vec<_> = check::warnings(&map).iter().map(|warning| warning.code).collect();
    assert_eq!((left, of_kind(&map, "spawn").len()), (vec!["no-goal"], 1));
    phone.report("done").assert_shows("a checkpoint but no goal");
    assert_gestures(&phone.report("done"), 90);
}

#[test]
fn job_c_an_island() {
    let phone = Phone::new();
    let mut statue = maps::empty(3, 9, 3);
    maps::add_color(&mut statue, "statue", [250, 10, 240]);
    set(&mut statue, "statue", cuboid([0, 0, 0], [2, 8, 2]));
    let vox = FileKind::of("statue.vox".as_ref()).unwrap().write.unwrap()(&statue).unwrap();
    fs::write(phone.path("statue.vox"), vox.bytes).unwrap();
    phone.picks_and_saves("statue.vox");
    phone.do_job("c");
    // A large map's last edits stay in its journal until it is closed.
    phone.run(None, PORTRAIT, &taps(&["Back"]));

    let map = phone.map("maps/Island.voxpad.ron");
    let land = *map.terrain().unwrap();
    assert_eq!((land.landform, land.shore, land.endless), (Landform::Island, 18, true));
    assert_eq!((land.seed != 1, map.bounds().size()), (true, IVec3::new(200, 64, 192)));
    assert_eq!(**map.sea().unwrap(), water::PRESETS[2].1(land.sea_level()));
    assert!((17.0..19.0).contains(&map.time_of_day()));

    let untouched = terrain::generate(&land, map.bounds(), &Default::default()).unwrap();
    let name = |map: &Map, cell| map.block_at(cell).map(|block| block.name().to_owned());
    let changed: Vec<_> =
        map.bounds().cells().filter(|&cell| name(&map, cell) != name(&untouched, cell)).collect();
    assert!(changed.iter().all(|cell| cell.x < 192), "the new part is that terrain");
    let new = |test: &dyn Fn(&BlockType) -> bool| -> Vec<_> {
        changed.iter().copied().filter(|&cell| map.block_at(cell).is_some_and(test)).collect()
    };
    let named = |wanted: &str| new(&|block| block.name() == wanted);
    let raised = new(&|block| ["grass", "earth", "sand", "stone"].contains(&block.name()))
        .iter()
        .filter(|&&cell| untouched.block_at(cell).is_none())
        .count();
    let (path, trunks) = (named("path").len(), named("log").len());
    assert!(raised > 500 && path > 40 && trunks > 20, "hill {raised}, path {path}, trees {trunks}");
    assert_eq!(
        new(&|block| untouched.types().find(block.name()).is_none()).len(),
        81,
        "the statue"
    );
    let tower = named("stone_brick")
        .iter()
        .map(|&cell| Region::spanning(cell, cell))
        .reduce(Region::union)
        .unwrap();
    let middle = (tower.min() + tower.end()) / 2;
    assert!(tower.size().y >= 10 && map.block_at(middle).is_none(), "a hollow tower: {tower:?}");
    let plot =
        Region::spanning(middle - 1, middle + 1).cells().map(|cell| cell.with_y(tower.min().y));
    assert!(plot.into_iter().all(|cell| map.block_at(cell - IVec3::Y).is_some()), "on flat ground");
    assert_eq!(places(&map, "float").iter().map(|place| place[1]).collect::<Vec<_>>(), [17, 17]);

    let player = phone.report("outside").0["player"].clone();
    assert!(player["feet"][2].as_f64() > Some(196.0) && player["deaths"] == 0, "{player}");
    phone.report("statistics").assert_shows("Triangles");
    assert_eq!(phone.map("Island.voxpad.ron"), map);
    assert!(fs::read(phone.path("Island.glb")).unwrap().starts_with(b"glTF"));
    assert_gestures(&phone.report("done"), 62);
}

#[test]
fn job_d_a_street() {
    let phone = Phone::new();
    let mut cask = maps::empty(12, 14, 12);
    maps::add_color(&mut cask, "oak", [150, 100, 50]);
    let is_round = |at: &IVec3| (2 * at.x - 11).pow(2) + (2 * at.z - 11).pow(2) < 144;
    set(&mut cask, "oak", cuboid([0, 0, 0], [11, 13, 11]).filter(is_round));
    let vox = FileKind::of("cask.vox".as_ref()).unwrap().write.unwrap()(&cask).unwrap();
    fs::write(phone.path("Oak cask.vox"), vox.bytes).unwrap();
    phone.picks_and_saves("'Oak cask.vox'");
    phone.do_job("d");

    let map = phone.map("maps/Sketch.voxpad.ron");
    let cells = |test: &dyn Fn(&BlockType) -> bool| -> Vec<_> {
        map.blocks().filter(|(_, block)| test(block)).map(|(cell, _)| cell).collect()
    };
    let (named, of_model) = (
        |name: &str| cells(&|block| block.name() == name),
        |model| cells(&|block| block.model() == model),
    );
    let ridge = |x| named("roof_tile").iter().filter(|it| it.x == x).map(|it| it.y).max().unwrap();
    assert_eq!(ridge(10) - ridge(18), 2);
    for x in [7..14, 15..22] {
        let count = |model| of_model(model).iter().filter(|cell| x.contains(&cell.x)).count();
        assert_eq!((count(Model::Panel), count(Model::Pane) > 0), (2, true), "{x:?}");
    }
    assert_eq!(of_model(Model::Fence).len(), 20);
    let axis = |x, z| map.form_at(IVec3::new(x, 1, z)).unwrap().lies_against().axis();
    assert_eq!((named("log").len(), axis(24, 11), axis(21, 24)), (10, 2, 0));
    let stones = ["cobblestone", "gravel", "paving"].map(|stone| named(stone).len());
    assert!(stones.iter().sum::<usize>() == 60 && stones.iter().all(|&it| it > 8), "{stones:?}");

    let prop = |kind| map.marker_set().kind(kind).unwrap().prop.as_ref().unwrap();
    let [min, max] = prop("stamp").extent(of_kind(&map, "stamp")[0]);
    assert!(places(&map, "stamp").len() == 8 && max.y - min.y > 2.5, "lamp posts to {max}");
    assert_eq!(places(&map, "oak_cask"), [[10, 1, 15], [11, 1, 15]]);
    assert_eq!(
        (prop("oak_cask").model.size(), prop("oak_cask").is_solid),
        (cask.bounds().size(), true)
    );
    assert_eq!(of_kind(&map, "oak_cask")[0].yaw().degrees(), 150.0);
    assert_gestures(&phone.report("done"), 110);
}

#[test]
fn job_e_a_puzzle_level() {
    let phone = Phone::new();
    phone.do_job("e");

    let map = phone.map("maps/Sketch.voxpad.ron");
    let gates: Vec<_> = of_kind(&map, "gate").iter().map(|gate| gate.id()).collect();
    let opened = |kind| of_kind(&map, kind)[0].links().map(|(_, id)| id).collect::<Vec<_>>();
    assert_eq!((opened("key"), opened("lever")), (vec![gates[2]], vec![gates[1], gates[0]]));
    let [guard, mover] = ["guard", "mover"].map(|kind| of_kind(&map, kind)[0]);
    assert_eq!(
        (guard.path().unwrap().1.len(), guard.property("loop")),
        (3, Some(&Value::Flag(true)))
    );
    assert_eq!(mover.path().unwrap().1, [IVec3::new(0, 0, -8)]);
    assert_eq!(check::warnings(&map), []);

    phone.report("warned").assert_shows("No route to the goal");
    phone.report("reach").assert_shows("No route found");
    phone.report("mended").assert_shows("Can be finished");
    let tinted = |name| {
        phone.picture(name).find(|[red, green, blue]| green > 150 && red < 130 && blue > 120).len()
    };
    assert!(tinted("reach.png") > 5000 && tinted("mended.png") > tinted("reach.png"));
    let done = phone.report("done");
    done.assert_shows("Goal!");
    assert_gestures(&done, 60);

    let mut voxpad = phone.command(env!("CARGO_BIN_EXE_voxpad"));
    let route = voxpad.args(["route", "maps/Sketch.voxpad.ron"]).output().unwrap().stdout;
    fs::write(phone.path("route.ron"), route).unwrap();
    let mut game =
        phone.command(Path::new(env!("CARGO_BIN_EXE_voxpad")).with_file_name("examples/game"));
    game.args(["maps/Sketch.voxpad.ron", "route.ron"])
        .stdout(File::create(phone.path("output")).unwrap());
    let _game = Running(game.spawn().unwrap());
    let said = || fs::read_to_string(phone.path("output")).unwrap();
    eventually("the goal", || said().contains("Goal!"));
    let seconds = done.0["player"]["seconds"].as_f64().unwrap();
    assert!(said().contains(&format!("Goal! Score: 0 after {seconds:.2} s")), "{}", said());
}
