//! `merge`, `diff` and `git-setup`, also under a real git.

use std::process::Command;

use voxpad::{IVec3, Map};

use crate::{Folder, GOOD, LEVEL};

const ZONE: &str = "        \"d2714b90c6fe\": (kind: \"kill_zone\", at: (-4, -2, -4), size: (8, 1, 8), facing: North),\n";

fn with_versions(base: &str, ours: &str, theirs: &str) -> Folder {
    let folder = Folder::new();
    [("base", base), ("ours", ours), ("theirs", theirs)]
        .iter()
        .for_each(|(name, text)| folder.write(name, text));
    folder
}

fn changed(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from}");
    text.replacen(from, to, 1)
}

fn with_goal() -> String {
    changed(
        LEVEL,
        ZONE,
        &format!(
            "{ZONE}        \"e00000000000\": (kind: \"goal\", at: (1, 1, 1), facing: North),\n"
        ),
    )
}

impl Folder {
    #[track_caller]
    fn git(&self, arguments: &str, code: i32) -> String {
        let mut git = Command::new("git");
        git.current_dir(self.0.path()).env("GIT_CONFIG_GLOBAL", "/dev/null");
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]);
        let output = git.args(arguments.split_whitespace()).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "git {arguments}: {output:?}");
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }
}

#[test]
fn a_deleted_marker_stays_deleted_beside_a_new_one() {
    let folder = with_versions(LEVEL, &changed(LEVEL, ZONE, ""), &with_goal());
    assert_eq!(folder.run("merge base ours theirs", 0), ["", ""]);
    assert_eq!(folder.read("ours"), changed(&with_goal(), ZONE, ""));
}

#[test]
fn edits_in_neighbouring_rows_and_in_one_row_go_together() {
    let ours = changed(LEVEL, "4*stone poster", "4*crust poster");
    let more =
        |text: &str| changed(&changed(text, "reed barrier", "2*reed"), "water crust", "water reed");
    let folder = with_versions(LEVEL, &ours, &more(LEVEL));
    folder.run("merge base ours theirs", 0);
    assert_eq!(folder.read("ours"), more(&ours));
}

#[test]
fn a_conflict_is_listed_and_goes_our_way_and_the_rest_is_merged() {
    let ours = changed(LEVEL, "4*stone poster", "4*crust poster");
    let theirs = changed(&with_goal(), "4*stone poster", "2*stone 2*reed poster");
    let folder = with_versions(LEVEL, &ours, &theirs);
    let [_, told] = folder.run("merge base ours theirs", 1);
    assert_eq!(
        told,
        "ours: conflict: 2 cells (from -2, 0, 0 to -1, 0, 0): ours crust, theirs reed; kept ours\n"
    );
    assert_eq!(folder.read("ours"), changed(&with_goal(), "4*stone poster", "4*crust poster"));

    folder.write("ours", &ours);
    folder.run("merge --prefer-theirs base ours theirs", 1);
    assert!(folder.read("ours").contains("2*crust 2*reed poster"));
}

#[test]
fn it_merges_across_format_versions() {
    let folder = with_versions(
        GOOD,
        &changed(GOOD, "2*mist", "air mist"),
        &changed(GOOD, "version: 1,", "version: 3, character: (jump: 4),"),
    );
    folder.run("merge base ours theirs", 0);
    let merged = Map::from_bytes(folder.read("ours")).unwrap();
    assert_eq!(
        (merged.character_jump(), merged.block_count() + 1),
        (4.0, Map::from_bytes(GOOD).unwrap().block_count())
    );
}

#[test]
fn a_version_that_does_not_load_leaves_ours_as_it_is() {
    let folder = with_versions(LEVEL, &with_goal(), &LEVEL[..300]);
    let [_, told] = folder.run("merge --name l01 base ours theirs", 1);
    assert!(told.starts_with("l01 (theirs):"), "{told}");
    assert_eq!(folder.read("ours"), with_goal());
    folder.run("merge base ours", 2);
}

#[test]
fn with_no_base_every_difference_is_a_conflict() {
    let folder = with_versions("", LEVEL, &with_goal());
    assert!(
        folder.run("merge base ours theirs", 1)[1]
            .contains("conflict: goal (marker e00000000000 at 1, 1, 1)")
    );
    assert_eq!(folder.read("ours"), LEVEL);
}

#[test]
fn diff_says_what_changed() {
    let new = changed(&changed(&with_goal(), ZONE, ""), "reed barrier", "2*reed");
    let folder = with_versions(LEVEL, &new, LEVEL);
    let wanted = "1 cell: barrier → reed (at 0, 1, 0)\n\
                  kill_zone: removed (marker d2714b90c6fe from -4, -2, -4 to 3, -2, 3)\n\
                  goal: added (marker e00000000000 at 1, 1, 1)\n";
    assert_eq!(folder.run("diff base ours", 0)[0], wanted);
    assert_eq!(folder.run("diff base theirs", 0), ["", ""]);
    folder.run("diff base", 2);
    folder.run("diff base bad.ron", 1);
}

#[test]
fn git_merges_and_compares_by_itself_once_it_is_set_up_and_mends_a_conflict_from_before() {
    const FILE: &str = "l.voxpad.ron";
    let folder = Folder::new();
    assert!(folder.run("git-setup", 1)[1].contains("not a git repository"));
    folder.git("init -q -b main", 0);
    let commit = |text: &str| {
        folder.write(FILE, text);
        folder.git("add l.voxpad.ron", 0);
        folder.git("commit -qm edit", 0);
    };
    commit(LEVEL);
    folder.git("checkout -qb desk", 0);
    commit(&with_goal());
    folder.git("checkout -q main", 0);
    commit(&changed(LEVEL, ZONE, ""));
    folder.git("merge desk", 1);
    assert!(
        folder.run("check l.voxpad.ron", 1)[1]
            .contains("`voxpad git-setup`, then `git checkout --merge`")
    );

    folder.write(".gitattributes", "*.png binary");
    folder.run("git-setup", 0);
    folder.run("git-setup", 0);
    assert_eq!(folder.read(".gitattributes").lines().count(), 3);
    folder.git("checkout --merge l.voxpad.ron", 0);
    assert_eq!(folder.read(FILE), changed(&with_goal(), ZONE, ""));

    folder.git("reset -q --hard", 0);
    folder.git("merge --no-edit desk", 0);
    let merged = Map::from_bytes(folder.read(FILE)).unwrap();
    assert!(
        merged.markers().any(|it| it.region().min() == IVec3::ONE)
            && !folder.read(FILE).contains(ZONE)
    );
    assert_eq!(
        folder.git("diff HEAD^", 0),
        "l.voxpad.ron: goal: added (marker e00000000000 at 1, 1, 1)\n"
    );
}
