//! The `voxpad` commands, run as a user runs them.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic too")]

mod merging;
mod projects;

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const GOOD: &str = include_str!("../fixtures/format-1.voxpad.ron");
const LEVEL: &str = include_str!("../fixtures/format-2.voxpad.ron");
const BAD_ERROR: &str = "bad.ron:17:37: unknown block type `mits`; did you mean `mist`?\n";

/// A working folder that starts with `good.ron` and `bad.ron`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("good.ron", GOOD);
        folder.write("bad.ron", &GOOD.replace("2*mist", "2*mits"));
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_voxpad"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    /// Expects the exit code, and gives stdout and stderr.
    #[track_caller]
    fn run(&self, arguments: &str, code: i32) -> [String; 2] {
        let output = self.command(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "voxpad {arguments}: {output:?}");
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    }
}

#[test]
fn info_prints_the_counts_for_a_person_and_as_json() {
    let folder = Folder::new();
    let json =
        r#"{"size":[6,3,4],"blocks":9,"faces":44,"markers":0,"origin":[-2,-1,0],"block_types":7}"#;
    assert_eq!(folder.run("info good.ron --json", 0), [&format!("{json}\n"), ""]);
    let [text, _] = folder.run("info good.ron", 0);
    assert!(text.contains("size:        6 x 3 x 4\n") && text.contains("faces:       44\n"));
}

#[test]
fn info_on_a_bad_file_prints_only_the_error() {
    assert_eq!(Folder::new().run("info --json bad.ron", 1), ["", BAD_ERROR]);
}

#[test]
fn check_reports_every_file_and_fails_if_any_is_bad() {
    let folder = Folder::new();
    folder.write("good.ron", LEVEL);
    folder.write("map.bak", LEVEL);
    assert_eq!(folder.run("check good.ron map.bak", 0), ["good.ron: ok\nmap.bak: ok\n", ""]);
    let errors = format!("{BAD_ERROR}absent.ron: there is no such file\n");
    assert_eq!(folder.run("check bad.ron absent.ron good.ron", 1), ["good.ron: ok\n", &errors]);
}

#[test]
fn check_warns_on_stderr_and_still_succeeds() {
    let folder = Folder::new();
    folder.write("level.ron", &LEVEL.replace("at: (-4, 1, 0)", "at: (-4, 0, 0)"));
    let warnings = "good.ron: warning: The map has no spawn\n\
        level.ron: warning: The spawn is inside a block (marker 0000000000a1 at -4, 0, 0)\n";
    let results = "good.ron: ok\nlevel.ron: ok\n";
    assert_eq!(folder.run("check good.ron level.ron", 0), [results, warnings]);
}

#[test]
fn a_strict_check_fails_on_a_warning_and_passes_the_samples() {
    let folder = Folder::new();
    folder.write("level.ron", LEVEL);
    let warning = "good.ron: warning: The map has no spawn\n";
    assert_eq!(folder.run("check --strict good.ron level.ron", 1), ["level.ron: ok\n", warning]);

    let mut command = folder.command("check --strict assets/maps");
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 4);
}

#[test]
fn check_finds_the_maps_in_a_folder_and_refuses_one_with_none() {
    let folder = Folder::new();
    for name in ["game/caves", "game/.git", "game/odd.voxpad.ron", "art"] {
        fs::create_dir_all(folder.0.path().join(name)).unwrap();
    }
    for name in ["game/hub.voxpad.ron", "game/caves/Deep.VOXPAD.RON"] {
        folder.write(name, LEVEL);
    }
    for name in ["game/settings.ron", "game/.git/old.voxpad.ron", "game/._hub.voxpad.ron"] {
        folder.write(name, "no map");
    }
    let found = "game/caves/Deep.VOXPAD.RON: ok\ngame/hub.voxpad.ron: ok\n";
    assert_eq!(folder.run("check game", 0), [found, ""]);
    assert_eq!(folder.run("check .", 0)[0], found.replace("game/", "./game/"));
    assert_eq!(
        folder.run("check art game", 1),
        [found, "art: this folder has no .voxpad.ron file\n"]
    );
}

#[test]
fn check_gives_json_with_a_code_for_each_warning() {
    let folder = Folder::new();
    folder.write("level.ron", &LEVEL.replace("at: (-4, 1, 0)", "at: (-4, 0, 0)"));
    let report = |arguments, code| {
        let [json, errors] = folder.run(arguments, code);
        assert_eq!((json.lines().count(), errors.as_str()), (1, ""));
        serde_json::from_str::<serde_json::Value>(&json).unwrap()
    };
    let expected = serde_json::json!({"ok": false, "files": [
        {"file": "bad.ron", "ok": false, "error": BAD_ERROR.trim_end(), "warnings": []},
        {"file": "good.ron", "ok": true, "error": null, "warnings": [
            {"code": "no-spawn", "message": "The map has no spawn", "marker": null, "at": null},
        ]},
        {"file": "level.ron", "ok": true, "error": null, "warnings": [{
            "code": "inside-block",
            "message": "The spawn is inside a block",
            "marker": "0000000000a1",
            "at": [-4, 0, 0],
        }]},
    ]});
    assert_eq!(report("check --json bad.ron good.ron level.ron", 1), expected);
    assert_eq!(report("check --json good.ron", 0)["ok"], true);
    assert_eq!(report("check --json --strict good.ron", 1)["files"][0]["ok"], false);
}

#[test]
fn info_counts_markers() {
    let folder = Folder::new();
    folder.write("level.ron", LEVEL);
    assert!(folder.run("info level.ron --json", 0)[0].contains("\"markers\":4,"));
}

#[test]
fn convert_writes_the_standard_layout() {
    let folder = Folder::new();
    folder.write("untidy.ron", &GOOD.replace("3*grass", "grass 2*grass").replace('\n', "\r\n"));
    assert_eq!(folder.run("convert untidy.ron OUT.RON", 0), ["", ""]);
    assert_eq!(folder.read("OUT.RON"), GOOD);
}

#[test]
fn convert_makes_a_glb_baked_unless_it_is_asked_for_lit_materials() {
    let folder = Folder::new();
    let [plain, baked, lit] = ["", " --materials baked", " --materials lit"].map(|flag| {
        folder.run(&format!("convert good.ron out.glb{flag}"), 0);
        fs::read(folder.0.path().join("out.glb")).unwrap()
    });
    assert!(plain == baked && String::from_utf8_lossy(&baked).contains(r#""materials":"baked""#));
    assert!(String::from_utf8_lossy(&lit).contains(r#""materials":"lit""#));
    let [_, error] = folder.run("convert good.ron out.json --materials lit", 2);
    assert!(error.contains("is for a .glb") && !folder.0.path().join("out.json").exists());
}

#[test]
fn convert_works_in_place_and_says_when_it_drops_comments() {
    let folder = Folder::new();
    folder.write("noted.ron", &format!("// a note\n{GOOD}"));
    assert!(folder.run("convert noted.ron noted.ron", 0)[1].contains("comments are left out"));
    assert_eq!(folder.read("noted.ron"), GOOD);
}

#[test]
fn every_command_reads_a_vox_file_and_convert_says_what_changed() {
    let folder = Folder::new();
    let [out, losses] = folder.run("convert good.ron good.vox", 0);
    assert!(out.is_empty() && losses.starts_with("good.vox: warning: "), "{losses}");
    let blocks = |file| {
        let [json, _] = folder.run(&format!("info {file} --json"), 0);
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["blocks"].as_u64().unwrap()
    };
    assert_eq!(blocks("good.vox"), blocks("good.ron"));
    assert!(folder.run("check good.vox", 0)[0].contains("good.vox: ok"));

    folder.write("empty.ron", "(version: 1, size: (1, 1, 1))");
    folder.run("convert empty.ron empty.vox", 0);
    let [_, notes] = folder.run("convert empty.vox back.ron", 0);
    assert_eq!(notes, "empty.vox: note: the file shows no voxels, so the map is empty\n");
    assert!(folder.run("convert good.vox new.schem", 2)[1].contains("voxpad writes"));
}

#[test]
fn a_failed_convert_makes_no_file_and_harms_none() {
    let folder = Folder::new();
    assert_eq!(folder.run("convert bad.ron new.ron", 1), ["", BAD_ERROR]);
    assert_eq!(folder.run("convert bad.ron good.ron", 1), ["", BAD_ERROR]);
    assert!(
        folder.run("convert good.ron no/new.ron", 1)[1].starts_with("no/new.ron: cannot write")
    );
    for output in ["new.obj", "new"] {
        let [_, error] = folder.run(&format!("convert good.ron {output}"), 2);
        assert!(error.contains("voxpad writes .ron"), "{error}");
    }
    assert_eq!((folder.file_count(), folder.read("good.ron")), (2, GOOD.to_owned()));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_keeps_the_old_file() {
    let folder = Folder::new();
    folder.write("old.ron", "old");
    // A limit of one 512-byte block on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" convert good.ron old.ron";
    let mut shell = Command::new("sh");
    shell.current_dir(folder.0.path()).args(["-c", script, env!("CARGO_BIN_EXE_voxpad")]);
    folder.write("good.ron", &GOOD.replace("hazard", &"long".repeat(1000)));
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(output.stderr.starts_with(b"old.ron: cannot write"), "{output:?}");
    assert_eq!((folder.file_count(), folder.read("old.ron")), (3, "old".to_owned()));
}

#[test]
fn convert_refuses_to_replace_its_input_with_less() {
    let folder = Folder::new();
    let path = |name| folder.0.path().join(name);
    folder.run("convert good.ron model.vox", 0);
    folder.write("map.json", GOOD);
    let mut calls = vec!["model.vox model.vox", "model.vox ./model.vox", "map.json map.json"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("model.vox", path("link.ron")).unwrap();
        calls.push("model.vox link.ron");
    }
    let model = fs::read(path("model.vox")).unwrap();
    for call in calls {
        assert!(folder.run(&format!("convert {call}"), 2)[1].contains("is the input too"));
    }
    assert!(fs::read(path("model.vox")).unwrap() == model && folder.read("map.json") == GOOD);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_signal_during_a_write_leaves_no_temporary_file() {
    use std::os::unix::process::ExitStatusExt;

    let folder = Folder::new();
    folder.write("out.ron", "old");
    let (interrupt, terminate) = (2, 15);
    for signal in [interrupt, terminate] {
        // The signal arrives just as the temporary file is synced.
        let output = Command::new("strace")
            .args(["-f", "-e", "trace=fsync", "-e", &format!("inject=fsync:signal={signal}")])
            .args([env!("CARGO_BIN_EXE_voxpad"), "convert", "good.ron", "out.ron"])
            .current_dir(folder.0.path())
            .output()
            .expect("strace is installed");
        assert_eq!(output.status.signal(), Some(signal), "{output:?}");
        assert_eq!((folder.file_count(), folder.read("out.ron")), (3, "old".to_owned()));
    }
}

#[test]
fn a_wrong_call_exits_2_and_says_why() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("inf good.ron", "did you mean `info`?"),
        ("chekc", "did you mean `check`?"),
        ("frobnicate", "there is no command or file `frobnicate`"),
        ("info", "<FILE>"),
        ("check", "<FILE>"),
        ("convert good.ron", "<OUT>"),
        ("info good.ron --jsno", "--json"),
        ("good.ron bad.ron", "bad.ron"),
        ("good.ron --replay", "--replay"),
    ] {
        let [out, error] = folder.run(arguments, 2);
        assert!(out.is_empty() && error.contains(cause), "voxpad {arguments}: {error}");
    }
}

#[test]
fn help_and_version_succeed() {
    let folder = Folder::new();
    for arguments in ["--help", "help"] {
        let [help, _] = folder.run(arguments, 0);
        assert!(["info", "check", "convert", "--replay"].iter().all(|word| help.contains(word)));
    }
    assert_eq!(folder.run("--version", 0)[0], format!("voxpad {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let folder = Folder::new();
    for (arguments, code) in [("info good.ron", 0), ("check good.ron bad.ron", 1), ("--help", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(arguments);
        let status = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(code), "voxpad {arguments}");
    }
}

#[cfg(not(feature = "editor"))]
#[test]
fn a_build_without_the_editor_says_so() {
    for arguments in ["", "good.ron", "new.ron --replay a.ron --record b.ron"] {
        assert!(Folder::new().run(arguments, 2)[1].contains("this build has no editor"));
    }
}

#[test]
fn generate_writes_the_terrain_that_its_options_describe() {
    use voxpad::unstable::map::{Landform, Terrain};
    use voxpad::{IVec3, Map, Region};

    let folder = Folder::new();
    let options = "--origin -20,-8,5 --landform island --shore -1 --height 70 --scale 30 \
                   --roughness 20 --trees 90 --endless";
    folder.run(&format!("generate --seed 7 --size 40,24,33 {options} land.ron"), 0);
    let bounds = Region::new(IVec3::new(-20, -8, 5), IVec3::new(40, 24, 33));
    let usual = Terrain::new(Landform::Island, 7, bounds);
    let settings = Terrain {
        shore: -1,
        height: 70,
        scale: 30,
        roughness: 20,
        trees: 90,
        endless: true,
        ..usual
    };
    let expected = voxpad::unstable::terrain::generate(&settings, bounds, &Default::default());
    let (expected, written) =
        (expected.unwrap(), Map::load(folder.0.path().join("land.ron")).unwrap());
    assert!(written.block_count() > 0);
    assert_eq!(written, expected);

    folder.run(&format!("generate --seed 7 --size 40,24,33 {options} --sea wet.ron"), 0);
    let wet = Map::load(folder.0.path().join("wet.ron")).unwrap();
    let levels = [&written, &wet].map(|map| voxpad::Water::new(map).level());
    assert_eq!(levels, [None, Some(settings.sea_level())]);
}

#[test]
fn generate_refuses_a_wrong_call_and_writes_nothing() {
    let folder = Folder::new();
    for (arguments, cause) in [
        ("--size 8,8 out.ron", "three whole numbers"),
        ("--size 8,0,8 out.ron", "1 to 1024 cells on each axis"),
        ("--size 1024,1024,1024 out.ron", "at most 134217728 cells"),
        ("--size 8,8,8 --origin 0,99999,0 out.ron", "origin"),
        ("--size 8,8,8 --shore -2147483648 out.ron", "shore"),
        ("--size 8,8,8 --trees 101 out.ron", "0..=100"),
        ("--size 8,8,8 --landform moon out.ron", "island"),
        ("--size 8,8,8 out.txt", "extension"),
    ] {
        let [_, error] = folder.run(&format!("generate --seed 1 {arguments}"), 2);
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn route_prints_the_controls_or_says_why_there_are_none() {
    let (folder, level) = (Folder::new(), include_str!("../fixtures/format-3-roles.voxpad.ron"));
    folder.write("level.ron", level);
    let [route, _] = folder.run("route level.ron", 0);
    assert!(route.starts_with("[\n    (ticks: ") && route.ends_with("),\n]\n"), "{route}");
    folder.write("broken.ron", &level.replace("12*stone", "2*stone 9*air stone"));
    assert_eq!(
        folder.run("route broken.ron", 1)[1],
        "broken.ron: No route to the goal was found\n"
    );
    assert!(folder.run("check --json broken.ron", 0)[0].contains(r#""code":"no-route""#));
    folder.run("check --strict broken.ron", 1);
    assert_eq!(folder.run("route good.ron", 1)[1], "good.ron: The map has no spawn\n");
}
