//! Projects in the library: what their levels share, and how maps come and go.

use voxpad::unstable::edit::{Change, MarkerChange, TypeChange};
use voxpad::unstable::map::{Edit, MarkerKind, Tuning};
use voxpad::unstable::{art, format};
use voxpad::{IVec3, Marker, MarkerId, Value};

use crate::game::*;
use crate::memory::{Fault, Memory};
use crate::support::*;

fn game() -> (Memory, Game) {
    let memory = Memory::default();
    let game = Game::new(memory.library(), 3);
    (memory, game)
}

#[test]
fn a_rename_reaches_all_levels_and_so_do_its_undoing_and_redoing() {
    let (_memory, game) = game();
    let mut editor = game.open("l1");
    let before = editor.map.clone();
    editor.save(|map| rename_property(map, "coins"));
    let after = editor.map.clone();
    for (map, name) in [(&after, "coins"), (&before, "loot"), (&after, "coins")] {
        editor.save(|own| own.clone_from(map));
        let settled = game.settle(Some(&editor));
        assert_eq!((settled.followed, settled.arrival.is_none()), (2, true));
        assert_eq!(["l2", "l3"].map(|it| property_of(&game.map(it))), [name; 2]);
    }
    let old = game.library.backups(&game.level("l2")).unwrap()[0];
    assert_eq!(property_of(&game.library.load_backup(&game.level("l2"), &old).unwrap()), "loot");
}

#[test]
fn a_backup_from_before_a_rename_follows_the_project_and_not_the_other_way_round() {
    let (_memory, game) = game();
    game.edit("l1", add_block);
    let old = game.library.backups(&game.level("l1")).unwrap()[0];
    let mut editor = game.open("l1");
    editor.save(|map| rename_property(map, "coins"));
    game.settle(Some(&editor));
    editor.close();
    game.library.restore(&game.level("l1"), &old).unwrap();
    assert_eq!([game.open("l1").map, game.map("l2")].map(|it| property_of(&it)), ["coins"; 2]);
}

#[test]
fn an_addition_is_offered_in_every_level_and_rewrites_none() {
    let (_memory, game) = game();
    let file = game.library.export(&game.level("l2")).unwrap();
    game.edit("l1", |map| {
        map.add_block_type(block_type("moss")).unwrap();
        apply(map, Change::Markers(MarkerChange::new_kind(MarkerKind::new("bell", "pin", [0; 3]))));
    });
    let editor = game.open("l2");
    assert!(
        editor.map.types().find("moss").is_some() && editor.map.marker_set().kind("bell").is_some()
    );
    editor.close();
    game.settle(None);
    assert_eq!(game.library.export(&game.level("l2")).unwrap(), file);
}

#[test]
fn a_deleted_type_gives_way_to_its_successor_even_in_a_level_that_lacks_that() {
    let (_memory, game) = game();
    let stones = game.map("l2").blocks().filter(|(_, it)| it.name() == "stone").count();
    game.edit("l1", |map| {
        let successor = map.add_block_type(block_type("moss").with_light(3)).ok();
        apply(
            map,
            Change::Types(TypeChange::Remove { id: map.types().find("stone").unwrap(), successor }),
        );
        map.apply(&Edit::default().with_character(Tuning::new(6, 5))).unwrap();
    });
    game.settle(None);
    let map = game.map("l2");
    assert!(stones > 0 && map.types().find("stone").is_none());
    assert_eq!(
        (map.blocks().filter(|(_, it)| it.light() == 3).count(), map.character_jump()),
        (stones, 5.0)
    );
}

#[test]
fn levels_are_renamed_with_their_exits_and_are_ordered_deleted_and_brought_back() {
    let (_memory, game) = game();
    game.edit("l1", |map| {
        let kind = art::ready_kinds().into_iter().find(|it| it.name == "exit").unwrap();
        apply(map, Change::Markers(MarkerChange::new_kind(kind)));
        let exit = Marker::new(MarkerId::from_bits(1), "exit", IVec3::ONE)
            .with_property("level", Value::Text("l2".into()));
        apply(map, Change::Markers(MarkerChange::Put(vec![exit])));
    });
    let cave = game.library.rename(&game.level("l2"), "Cave").unwrap();
    game.library.reorder_level(&cave, 0).unwrap();
    let entry = game.settle(None).entry;
    assert_eq!(entry.levels, ["Cave", "l1", "l3"]);
    assert_eq!(entry.doorways["l1"].leads_to, ["Cave"]);

    let trashed = game.library.delete(&cave).unwrap();
    assert_eq!(game.settle(None).entry.levels, ["l1", "l3"]);
    game.library.delete_project(&game.key).unwrap();
    assert_eq!((game.library.projects().unwrap(), names(&game.library)), (vec![], vec![]));
    assert_eq!(game.library.undelete(&trashed).unwrap(), cave);
    assert_eq!(game.settle(None).entry.levels, ["Cave"]);
}

#[test]
fn a_loose_map_joins_and_leaves_with_its_backups() {
    let (_memory, game) = game();
    let loose = game.library.create("l1", &small_map(5)).unwrap();
    let joined = game.library.move_map(&loose, Some(&game.key)).unwrap();
    assert_eq!(game.settle(None).entry.levels.last().unwrap(), &joined.name());
    assert!(game.map(&joined.name()).marker_set().kind("chest").is_some());
    let left = game.library.move_map(&joined, None).unwrap();
    assert_eq!((left.project(), game.settle(None).entry.levels.len()), (None, 3));
    let oldest = *game.library.backups(&left).unwrap().last().unwrap();
    assert_eq!(game.library.load_backup(&left, &oldest).unwrap(), small_map(5));
}

#[test]
fn a_damaged_level_or_project_file_is_told_and_holds_up_nothing_else() {
    let (memory, game) = game();
    memory.state().files.get_mut(game.level("l2").path()).unwrap().0.truncate(40);
    game.edit("l1", |map| rename_property(map, "coins"));
    assert!(game.settle(None).problems[0].to_string().contains("l2.voxpad.ron"));
    assert_eq!(property_of(&game.map("l3")), "coins");
    memory.state().files.get_mut("projects/Quest/voxpad.project.ron").unwrap().0.truncate(40);
    game.edit("l3", add_block);
    assert_eq!(game.map("l3").block_count(), 17);
}

#[test]
fn the_zip_of_all_maps_holds_projects_and_brings_each_back_once() {
    let (_memory, game) = game();
    game.library.reorder_level(&game.level("l3"), 0).unwrap();
    let (zip, library) = (game.library.export_all().unwrap().bytes, Memory::default().library());
    assert_eq!(library.import("all.zip", &zip).unwrap().added.len(), 3);
    assert_eq!(library.import("all.zip", &zip).unwrap().already_there, 3);
    let copy = Game::found_in(library);
    assert_eq!(copy.settle(None).entry, game.settle(None).entry);
}

#[test]
fn a_file_with_the_name_of_a_map_can_be_merged_once_that_map_has_travelled() {
    let (_memory, library, key) = castle(&small_map(5));
    let returned = format::write(&small_map(6));
    let namesake = |name| library.namesake(None, name, &returned).unwrap().map(|it| it.can_merge);
    assert_eq!([namesake("castle.voxpad.ron"), namesake("Keep.ron")], [Some(false), None]);
    library.note_travelled(&key, &library.export(&key).unwrap()).unwrap();
    assert_eq!(namesake("Castle.ron"), Some(true));
    assert_eq!(library.incoming(&key, &returned).unwrap().base, Some(small_map(5)));
    library.replace_by_import(&key, &returned).unwrap();
    assert_eq!((library.load(&key).unwrap(), names(&library).len()), (small_map(6), 1));
}

#[test]
fn a_crash_at_any_step_of_a_rename_leaves_each_level_whole_and_the_next_start_finishes() {
    for step in 0.. {
        let (memory, game) = game();
        game.edit("l1", |map| rename_property(map, "coins"));
        memory.fail(Some(Fault::CrashAt(step)));
        let _ = game.library.settle(&game.key, Default::default());
        let is_done = memory.state().changes <= step;
        let game = Game::found_in(memory.after_kill().library());
        assert!(
            ["l2", "l3"].iter().all(|it| ["loot", "coins"].contains(&&*property_of(&game.map(it))))
        );
        game.settle(None);
        assert_eq!(
            ["l1", "l2", "l3"].map(|it| property_of(&game.map(it))),
            ["coins"; 3],
            "step {step}"
        );
        if is_done {
            return assert!(step > 4);
        }
    }
}
