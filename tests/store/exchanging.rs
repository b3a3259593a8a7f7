//! A project and its linked folder.

use voxpad::unstable::edit::Change;
use voxpad::unstable::store::{Round, Settled};
use voxpad::{IVec3, Map};

use crate::game::*;
use crate::memory::{Fault, Memory};
use crate::support::*;

fn linked() -> (Memory, Game, Drive) {
    let (memory, drive) = (Memory::default(), Drive::default());
    let game = Game::new(memory.library(), 2);
    game.library.link_folder(&game.key, Some(link())).unwrap();
    game.exchange(&drive);
    (memory, game, drive)
}

fn put(x: i32, name: &'static str) -> impl FnOnce(&mut Map) {
    move |map| map.set_block(IVec3::new(x, 5, 0), name).unwrap()
}

fn row(map: &Map) -> [&str; 3] {
    [0, 1, 2].map(|x| map.block_at(IVec3::new(x, 5, 0)).map_or("air", |it| it.name()))
}

fn backed_up(game: &Game, name: &str, map: &Map) -> bool {
    let (library, key) = (&game.library, game.level(name));
    library.backups(&key).unwrap().iter().any(|it| library.load_backup(&key, it).unwrap() == *map)
}

fn take_in(editor: &mut Editor, settled: &Settled, takes_theirs: bool) {
    let arrival = settled.arrival.clone().unwrap();
    let conceded = if takes_theirs { arrival.conflicts } else { Vec::new() };
    editor.save(|map| apply(map, Change::Merge(arrival.incoming.into(), conceded)));
}

#[test]
fn edits_go_out_and_come_in_and_a_file_that_only_they_changed_keeps_its_comments() {
    let (_memory, game, drive) = linked();
    game.edit("l1", put(0, "clay"));
    drive.edit("l2", put(1, "brick"));
    drive.files.borrow_mut().get_mut("l2.voxpad.ron").unwrap().extend(b"// Mind the gap\n");
    game.exchange(&drive);
    assert_eq!(
        (row(&drive.map("l1")), row(&game.map("l2"))),
        (["clay", "air", "air"], ["air", "brick", "air"])
    );
    assert!(drive.files.borrow()["l2.voxpad.ron"].ends_with(b"gap\n"));
}

#[test]
fn edits_to_one_level_merge_whether_it_is_open_or_not() {
    let (_memory, game, drive) = linked();
    game.edit("l2", put(0, "clay"));
    let mut editor = game.open("l1");
    editor.save(put(0, "clay"));
    ["l1", "l2"].iter().for_each(|name| drive.edit(name, put(1, "brick")));
    let settled = game.exchange_with(&drive, &editor, None);
    assert_eq!(row(&drive.map("l1")), ["air", "brick", "air"]);
    editor.save(put(2, "stone"));
    take_in(&mut editor, &settled, false);
    assert!(game.exchange_with(&drive, &editor, None).arrival.is_none());
    assert_eq!(
        (row(&drive.map("l1")), row(&drive.map("l2"))),
        (["clay", "brick", "stone"], ["clay", "brick", "air"])
    );
}

#[test]
fn a_conflict_changes_neither_side_until_one_is_chosen_and_both_become_backups() {
    for (takes_theirs, wanted) in [(false, "clay"), (true, "brick")] {
        let (_memory, game, drive) = linked();
        game.edit("l1", put(0, "clay"));
        drive.edit("l1", put(0, "brick"));
        drive.edit("l1", put(1, "stone"));
        let (mine, theirs) = (game.map("l1"), drive.map("l1"));
        assert_eq!(game.exchange(&drive).disputed, ["l1"]);
        assert_eq!((game.map("l1"), drive.map("l1")), (mine.clone(), theirs.clone()));

        let mut editor = game.open("l1");
        let settled = game.exchange_with(&drive, &editor, None);
        take_in(&mut editor, &settled, takes_theirs);
        assert!(
            game.exchange_with(&drive, &editor, settled.arrival.unwrap().id).disputed.is_empty()
        );
        assert_eq!(row(&drive.map("l1")), [wanted, "stone", "air"]);
        assert!(backed_up(&game, "l1", &mine) && backed_up(&game, "l1", &theirs));
    }
}

#[test]
fn a_rename_on_either_side_reaches_what_the_other_edited_meanwhile() {
    let (_memory, game, drive) = linked();
    game.edit("l1", |map| rename_property(map, "coins"));
    drive.edit("l2", put(1, "brick"));
    game.exchange(&drive);
    assert_eq!(
        (property_of(&drive.map("l2")), row(&drive.map("l2"))[1]),
        ("coins".into(), "brick")
    );

    let mut editor = game.open("l1");
    editor.save(put(0, "clay"));
    drive.edit_project("    ],\n)", "        Property(\"chest\", \"coins\", \"gold\"),\n    ],\n)");
    let settled = game.exchange_with(&drive, &editor, None);
    take_in(&mut editor, &settled, false);
    game.exchange_with(&drive, &editor, None);
    assert_eq!(["l1", "l2"].map(|it| property_of(&drive.map(it))), ["gold"; 2]);
    assert_eq!(row(&drive.map("l1"))[0], "clay");
}

#[test]
fn a_level_that_is_renamed_here_takes_along_what_was_done_to_it_there() {
    let (_memory, game, drive) = linked();
    game.library.rename(&game.level("l1"), "Hub").unwrap();
    drive.edit("l1", put(1, "brick"));
    assert_eq!(game.exchange(&drive).entry.levels, ["Hub", "l2"]);
    assert_eq!(
        (drive.names(), row(&drive.map("Hub"))[1]),
        (vec!["Hub".into(), "l2".into()], "brick")
    );
}

#[test]
fn a_deletion_crosses_unless_the_other_side_has_edited_the_level() {
    for is_edited in [false, true] {
        let (_memory, game, drive) = linked();
        game.library.delete(&game.level("l1")).unwrap();
        drive.edit_project("        \"l2\",\n", "");
        drive.files.borrow_mut().remove("l2.voxpad.ron");
        if is_edited {
            drive.edit("l1", put(1, "brick"));
            game.edit("l2", put(0, "clay"));
        }
        let left = if is_edited { vec!["l1", "l2"] } else { vec![] };
        assert_eq!(game.exchange(&drive).entry.levels, left);
        assert_eq!(drive.names(), left);
        assert_eq!(game.library.trash().unwrap().len(), if is_edited { 1 } else { 2 });
    }
}

#[test]
fn a_folder_that_is_gone_read_only_or_tears_our_files_loses_nothing() {
    for trouble in [Trouble::Gone, Trouble::ReadOnly, Trouble::Tears] {
        let (_memory, game, mut drive) = linked();
        game.edit("l1", put(0, "clay"));
        drive.trouble = trouble;
        let outcome = game.try_exchange(&drive, Round::default());
        assert!(
            outcome
                .ok()
                .is_none_or(|it| it.problems[0].to_string().contains("could not be written"))
        );
        game.edit("l1", put(1, "clay"));
        drive.trouble = Trouble::None;
        assert_eq!(game.exchange(&drive).problems, []);
        assert_eq!(row(&drive.map("l1")), ["clay", "clay", "air"], "{trouble:?}");
    }
}

#[test]
fn a_file_that_another_app_has_half_written_is_waited_for() {
    for name in ["l1.voxpad.ron", "voxpad.project.ron"] {
        let (_memory, game, drive) = linked();
        game.edit("l1", put(0, "clay"));
        drive.edit("l1", put(1, "brick"));
        let whole = drive.files.borrow()[name].clone();
        for length in [0, 30, whole.len() - 4] {
            drive.put(name, &whole[..length]);
            assert!(game.exchange(&drive).problems[0].to_string().contains(name));
            assert_eq!(drive.files.borrow()[name], whole[..length]);
        }
        drive.put(name, whole);
        game.exchange(&drive);
        assert_eq!(row(&drive.map("l1")), ["clay", "brick", "air"]);
    }
}

#[test]
fn a_folder_that_has_been_emptied_deletes_nothing_and_is_filled_when_it_is_linked_again() {
    let (_memory, game, drive) = linked();
    drive.files.borrow_mut().clear();
    let settled = game.exchange(&drive);
    assert_eq!(
        (settled.entry.levels.len(), settled.problems.len(), drive.names().len()),
        (2, 1, 0)
    );
    game.library.link_folder(&game.key, Some(link())).unwrap();
    game.exchange(&drive);
    assert_eq!(drive.names(), ["l1", "l2"]);
}

#[test]
fn a_second_phone_takes_the_project_from_the_folder_and_changes_no_file() {
    let (_memory, first, drive) = linked();
    let (second, before) = (Game::new(Memory::default().library(), 0), drive.files.clone());
    second.library.link_folder(&second.key, Some(link())).unwrap();
    assert_eq!(second.exchange(&drive).entry.levels, ["l1", "l2"]);
    assert_eq!((second.map("l2"), &drive.files), (first.map("l2"), &before));
}

#[test]
fn a_conflict_in_the_project_itself_holds_the_exchange_until_a_side_is_chosen() {
    let (_memory, game, drive) = linked();
    game.library.rename_project(&game.key, "Mine").unwrap();
    drive.edit_project("Quest", "Theirs");
    game.edit("l1", put(0, "clay"));
    assert_eq!((game.exchange(&drive).conflicts.len(), row(&drive.map("l1"))[0]), (1, "air"));
    let settled =
        game.try_exchange(&drive, Round { takes_theirs: Some(true), ..Round::default() }).unwrap();
    assert_eq!((&*settled.entry.name, row(&drive.map("l1"))[0]), ("Theirs", "clay"));
}

#[test]
fn a_crash_at_any_step_of_an_exchange_loses_nothing_and_makes_no_conflict() {
    for step in 0.. {
        let (memory, game, drive) = linked();
        game.edit("l1", |map| rename_property(map, "coins"));
        game.edit("l1", put(0, "clay"));
        ["l1", "l2"].iter().for_each(|name| drive.edit(name, put(1, "brick")));
        memory.fail(Some(Fault::CrashAt(step)));
        let _ = game.try_exchange(&drive, Round::default());
        let is_done = memory.state().changes <= step;

        let game = Game::found_in(memory.after_kill().library());
        game.edit("l1", put(0, "stone"));
        let settled = game.exchange(&drive);
        assert_eq!((settled.problems, settled.disputed), (vec![], vec![]), "step {step}");
        for (name, wanted) in [("l1", ["stone", "brick", "air"]), ("l2", ["air", "brick", "air"])] {
            assert_eq!(
                (row(&game.map(name)), property_of(&game.map(name))),
                (wanted, "coins".into()),
                "step {step}"
            );
            assert_eq!(game.map(name), drive.map(name), "step {step}");
        }
        if is_done {
            return assert!(step > 10);
        }
    }
}
