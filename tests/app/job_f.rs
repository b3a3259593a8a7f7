//! Two people make one game: one by touch, in a folder that git keeps in step, and one at a desk.

use std::fs::{self, File};
use std::path::Path;
use std::thread;
use std::time::Instant;

use voxpad::{BlockType, IVec3, Project, Value};

use crate::maps::{cuboid, set};
use crate::phone::{Phone, Running, eventually};

const VOXPAD: &str = env!("CARGO_BIN_EXE_voxpad");
const HUB: &str = "levels/Level 1.voxpad.ron";

/// Gives the exit code and what was printed.
fn run(phone: &Phone, folder: &str, program: &str, arguments: &str) -> (i32, String) {
    let mut command = phone.command(program);
    command.current_dir(phone.path(folder)).env("GIT_CONFIG_GLOBAL", phone.path("gitconfig"));
    let output = command.args(arguments.split_whitespace()).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), said)
}

#[track_caller]
fn must(phone: &Phone, folder: &str, program: &str, arguments: &str) -> String {
    let (code, said) = run(phone, folder, program, arguments);
    assert_eq!(code, 0, "{program} {arguments}: {said}");
    said
}

fn commit(phone: &Phone, folder: &str) {
    must(phone, folder, "git", "add --all");
    must(phone, folder, "git", "commit --message Work");
}

fn level(number: usize) -> String {
    format!("desk/levels/Level {number}.voxpad.ron")
}

#[test]
fn job_f_a_game_of_twelve_levels_by_two_people() {
    let phone = Phone::new();
    let config = "[user]\nname = Test\nemail = test@example.invalid\n[pull]\nrebase = false\n";
    fs::write(phone.path("gitconfig"), config).unwrap();
    must(&phone, ".", "git", "init --bare --initial-branch main origin");
    must(&phone, ".", "git", "clone origin pocket");
    must(&phone, "pocket", VOXPAD, "git-setup");
    fs::create_dir(phone.path("pocket/levels")).unwrap();
    phone.picks(Some("pocket/levels"));

    let _app = Running(phone.job("f").spawn().unwrap());
    phone.report("levels").assert_shows("In step with “levels”");
    phone.report("reach").assert_shows("This changes all 12 levels");
    let built = phone.report("built");
    println!("{} gestures", built.0["gestures"]);
    eventually("the last level to go out", || {
        let is_done = |number| {
            phone.map(&format!("pocket/levels/Level {number}.voxpad.ron")).character_jump() == 3.0
        };
        (1..=12).all(is_done)
    });
    commit(&phone, "pocket");
    must(&phone, "pocket", "git", "push origin HEAD:main");
    must(&phone, ".", "git", "clone origin desk");
    all_levels_share_the_change(&phone);
    must(&phone, "desk", VOXPAD, "sync levels --check");
    must(&phone, "desk", VOXPAD, "check --strict levels");

    // In the very row that the finger is about to change, where a merge by lines would fail.
    let mut hub = phone.map(&level(1));
    set(&mut hub, "brick", cuboid([4, 1, 19], [5, 1, 19]));
    phone.put(&level(1), &hub);
    commit(&phone, "desk");
    must(&phone, "desk", "git", "push");

    // It stays, since to uncover the editor's window would count as a return.
    let game = a_touch_reaches_the_running_game(&phone, built.count("blocks"));

    commit(&phone, "pocket");
    must(&phone, "pocket", "git", "pull origin main");
    phone.signal("pulled");
    assert_eq!(phone.report("merged").count("blocks"), built.count("blocks") + 3);
    drop(game);
    let hub = phone.map(&format!("pocket/{HUB}"));
    let name = |x| hub.block_at(IVec3::new(x, 1, 19)).map(BlockType::name);
    assert_eq!([4, 5, 26].map(name), [Some("brick"), Some("brick"), Some("grass")]);

    the_check_fails_on_a_broken_game(&phone);
}

fn all_levels_share_the_change(phone: &Phone) {
    let project = Project::load(phone.path("desk/levels/voxpad.project.ron")).unwrap();
    let names: Vec<_> = (1..=12).map(|number| format!("Level {number}")).collect();
    assert_eq!(
        (project.name(), project.levels().collect()),
        ("Relay", Vec::from_iter(names.iter().map(String::as_str)))
    );
    for number in 2..=12 {
        let map = phone.map(&level(number));
        let chest = map.markers().find(|it| it.kind() == "chest").unwrap();
        assert_eq!(
            [chest.property("prize"), chest.property("loot")],
            [Some(&Value::Choice("potion".into())), None]
        );
    }
}

fn a_touch_reaches_the_running_game(phone: &Phone, blocks: u64) -> Running {
    let mut game = phone.command(Path::new(VOXPAD).with_file_name("examples/game"));
    game.arg("pocket/levels/voxpad.project.ron")
        .stdout(File::create(phone.path("output")).unwrap());
    let game = Running(game.spawn().unwrap());
    let said = || fs::read_to_string(phone.path("output")).unwrap();
    // It is watching once it has noticed a new date on the file.
    eventually("the game", || {
        let file = File::open(phone.path(&format!("pocket/{HUB}"))).unwrap();
        file.set_modified(std::time::SystemTime::now()).unwrap();
        thread::sleep(std::time::Duration::from_millis(300));
        said().contains("Reloaded")
    });
    let start = Instant::now();
    phone.signal("watching");
    eventually("the new block", || said().contains(&format!("Reloaded: {} blocks", blocks + 1)));
    println!("from the touch to the game: {:.2} s", start.elapsed().as_secs_f32());
    phone.signal("seen");
    game
}

fn the_check_fails_on_a_broken_game(phone: &Phone) {
    let mut walled = phone.map(&level(5));
    set(&mut walled, "stone", cuboid([0, 0, 13], [31, 31, 13]));
    phone.put(&level(5), &walled);
    let (code, said) = run(phone, "desk", VOXPAD, "check --strict levels");
    assert!(code == 1 && said.contains("No route to the goal"), "{said}");

    must(phone, "desk", "git", "checkout .");
    fs::remove_file(phone.path(&level(7))).unwrap();
    let (code, said) = run(phone, "desk", VOXPAD, "check --strict levels");
    assert!(code == 1 && said.contains("leads nowhere"), "{said}");
}
