//! Selections, stamps, the mirror, resizing, and changes of types and kinds.

use fastrand::Rng;
use glam::Vec3;
use voxpad::unstable::art;
use voxpad::unstable::edit::{
    Brush, Change, Command, Document, History, Loss, MarkerChange, Mirror, Mix, Mode, Outcome,
    Piece, PlaceMode, Placement, Plan, Pose, Selection, SelectionChange, Target, TypeChange,
};
use voxpad::unstable::map::Orientation;
use voxpad::unstable::map::{
    BlockTypes, Cell, Edit, Face, Landform, Look, MarkerKind, Property, Solid, Terrain, Tile,
};
use voxpad::unstable::workers::Progress;
use voxpad::{BlockType, Facing, Form, IVec3, Map, Marker, MarkerId, Region, Shape, Value};

use crate::changes::force;
use crate::fixtures::*;
use crate::random_changes::random_orientation;

fn changed(map: &Map, change: impl Into<Change>) -> Map {
    let mut document = Document::new(map.clone(), History::default());
    force(&mut document, change.into());
    document.map().clone()
}

fn marked(map: &Map, markers: Vec<Marker>) -> Map {
    changed(map, Change::Markers(MarkerChange::Put(markers)))
}

fn marker(id: u64, kind: &str, cell: IVec3) -> Marker {
    Marker::new(MarkerId::from_bits(id), kind, cell)
}

fn with_levers(map: &Map) -> Map {
    let kind = MarkerKind::new("lever", "pin", [0; 3]).with(Property::new("to", Value::Link(None)));
    changed(map, Change::Markers(MarkerChange::new_kind(kind)))
}

fn reoriented(map: &Map, region: Region, orientation: Orientation) -> (Map, Region) {
    let poses = vec![Pose::filling(region).oriented(orientation)];
    let placement =
        Placement::new(Piece::in_place(Selection::of_box(region)), PlaceMode::Move, poses);
    (changed(map, Change::Place(placement.clone())), placement.region())
}

fn jumble(rng: &mut Rng) -> (Map, Region) {
    let region =
        Region::new(at(9, 9, 9), random_position(rng, Region::new(IVec3::ONE, at(5, 5, 5))));
    let mut map = empty(at(24, 24, 24));
    let forms: Vec<_> = Form::all().collect();
    let cells = region
        .cells()
        .map(|position| (position, cell(&map, "stone").with_form(*rng.choice(&forms).unwrap())));
    map.apply(&Edit::of_cells(cells.collect::<Vec<_>>())).unwrap();
    let spawn =
        marker(1, "spawn", random_position(rng, region)).with_facing(Facing::ALL[rng.usize(..4)]);
    (marked(&map, vec![spawn]), region)
}

#[test]
fn shapes_and_markers_face_the_right_way_after_any_turns_and_flips() {
    let is_solid = |map: &Map, point: Vec3| {
        map.form_at(point.floor().as_ivec3())
            .is_some_and(|form| Solid::from(form).hull().holds(point.fract_gl()))
    };
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let ((before, from), orientation) = (jumble(&mut rng), random_orientation(&mut rng));
        let (after, to) = reoriented(&before, from, orientation);
        // The solid, point by point, is the old one turned about the middle of its box.
        let middle = |region: Region| (region.min() + region.end()).as_vec3() / 2.0;
        let axes = IVec3::AXES.map(|axis| orientation.vector(axis).as_vec3());
        let carried = |point: Vec3| {
            let off = point - middle(from);
            middle(to) + axes[0] * off.x + axes[1] * off.y + axes[2] * off.z
        };
        for position in from.cells() {
            for within in [
                [0.1, 0.3, 0.8],
                [0.8, 0.7, 0.1],
                [0.2, 0.6, 0.3],
                [0.9, 0.2, 0.7],
                [0.7, 0.9, 0.6],
            ] {
                let point = position.as_vec3() + Vec3::from(within);
                assert_eq!(
                    is_solid(&after, carried(point)),
                    is_solid(&before, point),
                    "seed {seed}"
                );
            }
        }
        let [old, new] = [&before, &after].map(|map| map.marker(MarkerId::from_bits(1)).unwrap());
        let nose =
            |marker: &Marker| middle(marker.region()) + marker.facing().direction().as_vec3();
        assert_eq!(middle(new.region()), carried(middle(old.region())), "seed {seed}");
        assert_eq!(nose(new), carried(nose(old)), "seed {seed}");
    }
}

#[test]
fn a_turn_is_clockwise_from_above() {
    let turn = Orientation::default().turned();
    assert_eq!(
        [Facing::North, Facing::East].map(|way| turn.facing(way)),
        [Facing::East, Facing::South]
    );
}

#[test]
fn four_turns_or_two_flips_change_nothing_even_as_separate_edits() {
    for seed in 0..40 {
        let start = jumble(&mut Rng::with_seed(seed));
        let none = Orientation::default();
        for (way, times) in
            [(none.turned(), 4), (none.flipped(0), 2), (none.flipped(1), 2), (none.flipped(2), 2)]
        {
            let end =
                (0..times).fold(start.clone(), |(map, region), _| reoriented(&map, region, way));
            assert_eq!(end, start, "seed {seed}");
        }
    }
}

#[test]
fn a_mirror_works_on_odd_and_even_widths_and_its_undo_restores_only_what_it_changed() {
    for (width, depth, origin) in [(7, 8, 0), (8, 7, -3), (1, 2, 5), (33, 6, -40)] {
        let bounds = Region::new(at(origin, 0, origin), at(width, 2, depth));
        let (first, last) = (bounds.min(), bounds.end() - 1);
        let mut map = Map::new(bounds, art::builtin_types()).unwrap();
        // One image lands on a block that is already there.
        fill(&mut map, last.with_y(0), last.with_y(0), "brick");
        let mirror = Mirror::default().toggled(0, bounds).toggled(2, bounds);
        let ramp = |facing| cell(&map, "stone").with_form(Form::new(Shape::Ramp, facing, false));
        let plan = Plan {
            target: Target::Cells(vec![first]),
            brush: Brush::new(Mode::Add, ramp(Facing::East)),
            ceiling: None,
        };
        let mut document = Document::new(map.clone(), History::default());
        let outcome = document.run(Command::Commit(Change::Blocks(plan, mirror)));

        let mut expected = map.clone();
        let mut ramps =
            vec![(first.with_x(last.x), ramp(Facing::West)), (first, ramp(Facing::East))];
        ramps.extend((width > 1).then_some((first.with_z(last.z), ramp(Facing::East))));
        expected.apply(&Edit::of_cells(ramps)).unwrap();
        assert_eq!(document.map(), &expected, "{width}×{depth}");
        assert!(
            matches!(outcome, Outcome::Committed { cells, .. } if cells == expected.block_count() - 1)
        );
        document.run(Command::Undo);
        assert_eq!(document.map(), &map);
    }
}

#[test]
fn a_mirrored_marker_faces_back_and_one_on_the_plane_stays_single() {
    let bounds = Region::new(IVec3::ZERO, at(7, 2, 4));
    let mirror = Mirror::default().toggled(0, bounds);
    let images = mirror.markers(&marker(1, "spawn", at(1, 0, 2)).with_facing(Facing::East), bounds);
    let seen: Vec<_> = images.iter().map(|image| (image.region().min(), image.facing())).collect();
    assert_eq!(seen, [(at(1, 0, 2), Facing::East), (at(5, 0, 2), Facing::West)]);
    assert_ne!(images[0].id(), images[1].id());
    assert_eq!(mirror.markers(&marker(1, "spawn", at(3, 0, 2)), bounds).len(), 1);
}

#[test]
fn a_dragged_box_takes_what_stands_there_and_leaves_the_floor() {
    let mut map = empty(at(16, 16, 16));
    fill(&mut map, at(0, 0, 0), at(15, 0, 15), "grass");
    fill(&mut map, at(4, 1, 4), at(6, 3, 6), "brick");
    let map = marked(&map, vec![marker(1, "goal", at(5, 4, 5))]);
    let top = Region::spanning(at(4, 3, 4), at(6, 3, 6));
    let found = Selection::around(&map, top, Face::Up, map.bounds());
    assert_eq!(found.region(), Region::spanning(at(4, 1, 4), at(6, 4, 6)));
}

#[test]
fn connected_blocks_move_with_their_markers_and_without_their_neighbours() {
    let mut map = empty(at(16, 8, 16));
    fill(&mut map, at(2, 2, 2), at(6, 2, 2), "stone");
    fill(&mut map, at(2, 2, 3), at(2, 2, 6), "brick");
    fill(&mut map, at(4, 2, 4), at(4, 2, 4), "gold");
    let map = marked(&map, vec![marker(1, "goal", at(6, 3, 2)), marker(2, "goal", at(4, 3, 4))]);
    let selection = Selection::connected(&map, at(2, 2, 6), map.bounds());
    let poses = vec![Pose::filling(selection.region()).moved(at(0, 0, 8))];
    let moved = changed(
        &map,
        Change::Place(Placement::new(Piece::in_place(selection), PlaceMode::Move, poses)),
    );

    let mut expected = empty(at(16, 8, 16));
    fill(&mut expected, at(2, 2, 10), at(6, 2, 10), "stone");
    fill(&mut expected, at(2, 2, 11), at(2, 2, 14), "brick");
    fill(&mut expected, at(4, 2, 4), at(4, 2, 4), "gold");
    assert_eq!(
        moved,
        marked(&expected, vec![marker(1, "goal", at(6, 3, 10)), marker(2, "goal", at(4, 3, 4))])
    );
}

#[test]
fn replacing_keeps_shapes_and_stays_in_the_selection() {
    let mut map = empty(at(4, 1, 1));
    let slab = |name| cell(&map, name).with_form(Form::new(Shape::Slab, Facing::East, true));
    let (before, after) =
        ([slab("stone"), cell(&map, "brick"), cell(&map, "stone")], slab("mossy_stone"));
    map.apply(&Edit::of_cells((0..).map(|x| at(x, 0, 0)).zip(before))).unwrap();
    let replace =
        SelectionChange::Replace { from: before[0].block().unwrap(), to: after.block().unwrap() };
    let map = changed(
        &map,
        Change::Selected(Selection::of_box(Region::new(IVec3::ZERO, at(2, 1, 1))), replace),
    );
    assert_eq!(
        [0, 1, 2, 3].map(|x| map.cell(at(x, 0, 0))),
        [after, before[1], before[2], Cell::AIR]
    );
}

#[test]
fn a_paste_or_a_crop_says_what_it_would_cut_off_before_it_does() {
    let mut map = empty(at(8, 4, 8));
    fill(&mut map, at(0, 0, 0), at(3, 0, 1), "stone");
    let map = marked(&map, vec![marker(1, "spawn", at(3, 1, 0))]);
    let region = Region::new(IVec3::ZERO, at(4, 2, 2));
    let piece = Piece::copied(&map, Selection::of_box(region));
    let paste = Change::Place(Placement::new(
        piece,
        PlaceMode::Paste,
        vec![Pose::filling(region).moved(at(7, 0, 4))],
    ));
    let crop = Change::Resize(Region::new(at(-5, 0, 0), at(6, 4, 8)));
    for (change, blocks_after) in [(paste, 10), (crop, 2)] {
        let mut document = Document::new(map.clone(), History::default());
        assert_eq!(
            document.run(Command::Commit(change)),
            Outcome::WouldCut(Loss { blocks: 6, markers: 1 })
        );
        assert_eq!(document.map(), &map);
        document.run(Command::Accept);
        assert_eq!(document.map().block_count(), blocks_after);
        assert_eq!(
            document.map().block_at(at(0, 0, 1)).unwrap().name(),
            "stone",
            "what stays has not moved"
        );
        document.run(Command::Undo);
        assert_eq!(document.map(), &map);
    }
}

#[test]
fn a_stamp_brings_its_types_tiles_and_kinds_and_changes_none_that_are_there() {
    let with_rune = |shade: u8| {
        let mut types = art::builtin_types();
        types.put_tile("own:0,0", Tile::new(vec![[shade; 4]; 4]).unwrap()).unwrap();
        types.add(BlockType::new("rune", Look::Tiles(["own:0,0"; 6].map(String::from)))).unwrap();
        let mut map = Map::new(Region::new(IVec3::ZERO, at(8, 4, 8)), types).unwrap();
        fill(&mut map, at(1, 0, 1), at(1, 0, 1), "rune");
        map
    };
    let mut source = with_levers(&with_rune(10));
    fill(&mut source, at(2, 0, 1), at(2, 0, 1), "stone");
    let link =
        |from: Marker, to| from.with_property("to", Value::Link(Some(MarkerId::from_bits(to))));
    let levers =
        [link(marker(1, "lever", at(1, 1, 1)), 2), link(marker(2, "lever", at(2, 1, 1)), 3)];
    let source = marked(&source, [&levers[..], &[marker(3, "goal", at(7, 0, 7))]].concat());
    let stamp = Piece::copied(&source, Selection::of_box(Region::new(at(1, 0, 1), at(2, 2, 1))))
        .to_stamp()
        .unwrap();
    assert_eq!(
        (stamp.bounds(), stamp.block_types().count()),
        (Region::new(IVec3::ZERO, at(2, 2, 1)), 2)
    );

    let place = |map: &Map, z| {
        let poses = vec![Pose::filling(stamp.bounds()).moved(at(4, 0, z))];
        changed(
            map,
            Change::Place(Placement::new(Piece::of_stamp(stamp.clone()), PlaceMode::Paste, poses)),
        )
    };
    let target = with_rune(200);
    let map = place(&place(&target, 4), 6);
    assert_eq!(map.block_types().count(), target.block_types().count() + 1, "brought once");
    let shade_at = |cell| {
        let tile = map.block_at(cell).unwrap().custom_tiles().next().unwrap();
        map.types().tiles().get(tile).unwrap().rgba()[0][0]
    };
    assert_eq!([at(1, 0, 1), at(4, 0, 4), at(4, 0, 6)].map(shade_at), [200, 10, 10]);
    for z in [4, 6] {
        let lever = |x| map.markers().find(|marker| marker.region().min() == at(x, 1, z)).unwrap();
        assert_eq!(
            lever(4).property("to"),
            Some(&Value::Link(Some(lever(5).id()))),
            "within the copy"
        );
        assert_eq!(lever(5).property("to"), Some(&Value::Link(None)), "its target stayed behind");
    }
}

#[test]
fn deleting_a_block_type_gives_its_blocks_to_another_and_leaves_the_rest() {
    let mut map = empty(at(40, 1, 1));
    for (x, name) in [(0, "grass"), (1, "stone"), (35, "gold")] {
        fill(&mut map, at(x, 0, 0), at(x, 0, 0), name);
    }
    let id = map.types().find("stone").unwrap();
    for (successor, expected) in [(map.types().find("lamp"), Some("lamp")), (None, None)] {
        let map = changed(&map, Change::Types(TypeChange::Remove { id, successor }));
        let names = [0, 1, 35].map(|x| map.block_at(at(x, 0, 0)).map(BlockType::name));
        assert_eq!(
            (names, map.types().find("stone")),
            ([Some("grass"), expected, Some("gold")], None)
        );
    }
    let mut document = Document::new(map.clone(), History::default());
    let stale = Change::Types(TypeChange::Tiles(BlockTypes::default().into()));
    assert!(matches!(document.run(Command::Commit(stale)), Outcome::Failed(_)));
}

#[test]
fn renaming_a_kind_or_a_property_keeps_the_markers_and_their_values() {
    let link = Value::Link(Some(MarkerId::from_bits(9)));
    let map = marked(
        &with_levers(&empty(at(4, 4, 4))),
        vec![marker(1, "lever", IVec3::ZERO).with_property("to", link.clone())],
    );
    let kind =
        MarkerKind::new("switch", "pin", [0; 3]).with(Property::new("opens", Value::Link(None)));
    let renamed = changed(
        &map,
        Change::Markers(MarkerChange::PutKind {
            renames: vec![["to".into(), "opens".into()]],
            replaces: Some("lever".into()),
            kind,
        }),
    );
    let switch = renamed.markers().next().unwrap();
    assert_eq!((switch.kind(), switch.property("opens")), ("switch", Some(&link)));
    assert!(renamed.marker_set().kind("lever").is_none());

    for (successor, kinds) in [(Some("pickup".to_owned()), vec!["pickup"]), (None, vec![])] {
        let map = changed(
            &map,
            Change::Markers(MarkerChange::RemoveKind { name: "lever".into(), successor }),
        );
        assert_eq!(map.markers().map(Marker::kind).collect::<Vec<_>>(), kinds);
    }
}

#[test]
fn a_new_property_starts_at_its_default_and_a_respelt_choice_is_kept() {
    let kind = |number, words| {
        MarkerKind::new("chest", "pin", [0; 3])
            .with(Property::choice("loot", words))
            .with(Property::new(number, Value::Number(0.0)))
    };
    let map = changed(
        &empty(at(4, 4, 4)),
        Change::Markers(MarkerChange::new_kind(kind("health", &["gold", "kee"]))),
    );
    let chest = marker(1, "chest", IVec3::ZERO).with_property("loot", Value::Choice("kee".into()));
    let map = marked(&map, vec![chest.with_property("health", Value::Number(7.0))]);
    let change = MarkerChange::PutKind {
        replaces: Some("chest".into()),
        kind: kind("weight", &["gold", "key"]),
        renames: Vec::new(),
    };
    let map = changed(&map, Change::Markers(change));
    let values: Vec<_> = map.markers().flat_map(Marker::properties).collect();
    assert_eq!(values, [("loot", &Value::Choice("key".into())), ("weight", &Value::Number(0.0))]);
}

#[test]
fn a_cancelled_change_of_any_kind_leaves_the_map_as_it_was() {
    let (map, progress) = (empty(at(40, 40, 40)), Progress::default());
    let (all, land) =
        (Selection::of_box(map.bounds()), Terrain::new(Landform::Hills, 1, map.bounds()));
    progress.cancel();
    for change in [
        Change::Selected(all, SelectionChange::Fill(cell(&map, "stone"), Mix::NONE)),
        Change::Refill(map.bounds(), land),
        Change::Resize(map.bounds().moved(IVec3::X)),
    ] {
        let mut document = Document::new(map.clone(), History::default());
        assert_eq!(
            document.run_watched(Command::Commit(change), &progress),
            Outcome::Dropped(Loss::default())
        );
        assert_eq!((document.previewed(), document.history().undo_count()), (&map, 0));
    }
}
