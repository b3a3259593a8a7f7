//! A virtual screen and an empty home folder to run the app in.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;
use voxpad::Map;
use voxpad::unstable::store::{DiskStorage, Library, UserSettings};

use crate::picture::Picture;

pub const PORTRAIT: &str = "window: (390, 844), insets: (0, 47, 0, 34)";

/// A process that ends with its test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Phone {
    folder: tempfile::TempDir,
    display: String,
    _screen: Running,
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(30));
    }
    panic!("gave up waiting for {what}");
}

/// Steps that tap each of these controls in turn, scrolling to those that need it.
pub fn taps(labels: &[&str]) -> String {
    let steps = labels.iter().map(|&label| match label {
        "Block" | "Line" | "Fill" => format!("Tap(Control({label:?}))"),
        _ => format!("ScrollTo({label:?}), Tap(Control({label:?}))"),
    });
    steps.collect::<Vec<_>>().join(", ")
}

impl Phone {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x2400x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut screen = Running(
            xvfb.stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb; run scripts/test"),
        );
        let mut number = String::new();
        BufReader::new(screen.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            folder: tempfile::tempdir().unwrap(),
            display: format!(":{}", number.trim()),
            _screen: screen,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn set_settings(&self, settings: UserSettings) {
        Library::new(Arc::new(DiskStorage::new(self.path("maps")))).set_settings(settings).unwrap();
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            // The editor holds itself to WebGL2. The examples leave that to the game.
            .env("WGPU_SETTINGS_PRIO", "webgl2")
            .env("WGPU_BACKEND", "vulkan")
            .env("VOXPAD_HOME", self.path("maps"))
            .env("XDG_RUNTIME_DIR", self.folder.path())
            // No portal answers, so rfd asks the stand-in for zenity.
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", self.path("no-bus").display()))
            .env(
                "PATH",
                format!("{}:{}", self.folder.path().display(), std::env::var("PATH").unwrap()),
            );
        command
    }

    pub fn app(&self, file: Option<&str>, screen: &str, steps: &str) -> Command {
        fs::write(self.path("touches.ron"), format!("({screen}, steps: [{steps}])")).unwrap();
        let mut command = self.command(env!("CARGO_BIN_EXE_voxpad"));
        command.args(file).args(["--replay", "touches.ron"]);
        command
    }

    /// Plays `steps`, and exits cleanly.
    pub fn run(&self, file: Option<&str>, screen: &str, steps: &str) {
        Self::finish(self.app(
            file,
            &format!("{screen}, lean: true"),
            &format!("{steps}, Settle, Exit"),
        ));
    }

    /// Plays one of the scripts in `tests/jobs`, from a first launch.
    pub fn do_job(&self, name: &str) {
        Self::finish(self.job(name));
    }

    pub fn job(&self, name: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_voxpad"));
        command
            .arg("--replay")
            .arg(format!("{}/tests/jobs/{name}.ron", env!("CARGO_MANIFEST_DIR")));
        command
    }

    /// Runs it, and requires a clean exit.
    pub fn finish(mut app: Command) {
        let output = app.output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        // rfd logs that there is no portal before it turns to zenity.
        let failed = errors.lines().any(|line| line.contains("ERROR") && !line.contains("rfd::"));
        assert!(output.status.success() && !failed, "{errors}");
    }

    /// Plays `steps`, and leaves the app running. Dropping the result kills it.
    pub fn start(&self, file: Option<&str>, screen: &str, steps: &str) -> Running {
        Running(self.app(file, screen, steps).spawn().unwrap())
    }

    /// Lets a script's `Await(name)` go on.
    pub fn signal(&self, name: &str) {
        fs::write(self.path(name), "").unwrap();
    }

    /// Waits for a script's `Report(name)`.
    pub fn report(&self, name: &str) -> Report {
        eventually(name, || self.path(name).exists());
        Report(serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap())
    }

    pub fn picture(&self, name: &str) -> Picture {
        Picture::load(&self.path(name))
    }

    pub fn map(&self, name: &str) -> Map {
        Map::load(self.path(name)).unwrap()
    }

    pub fn put(&self, name: &str, map: &Map) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        map.save(self.path(name)).unwrap();
    }

    /// Sets what the user chooses in the next file dialogs; `None` cancels them.
    pub fn picks(&self, name: Option<&str>) {
        let answer =
            name.map_or("exit 1".into(), |name| format!("echo '{}'", self.path(name).display()));
        self.dialog_runs(&answer);
    }

    /// Files are saved under the names that the app suggests, and `name` is picked to be opened.
    pub fn picks_and_saves(&self, name: &str) {
        let folder = self.folder.path().display();
        let name = format!(
            r#"name={name}; while [ $# -gt 1 ]; do [ "$1" = --filename ] && name=$2; shift; done"#
        );
        self.dialog_runs(&format!(r#"{name}; echo "{folder}/${{name##*/}}""#));
    }

    /// The next dialog signals "asked", and chooses `name` once `signal` is given.
    pub fn picks_after(&self, signal: &str, name: &str) {
        let [asked, signal, name] =
            ["asked", signal, name].map(|name| self.path(name).display().to_string());
        let wait = format!("while [ -e '{asked}' ] && [ ! -e '{signal}' ]; do sleep 0.1; done");
        self.dialog_runs(&format!("touch '{asked}'; {wait}; echo '{name}'"));
    }

    fn dialog_runs(&self, script: &str) {
        // Written by another process, so that no fork of this one holds it open while it is run.
        let mut write = self.command("sh");
        write.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$0" > zenity"#, script]).status().unwrap();
        fs::set_permissions(self.path("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    }
}

#[derive(Debug)]
pub struct Report(pub Value);

impl Report {
    /// A figure of the open map.
    pub fn count(&self, name: &str) -> u64 {
        self.0["map"][name].as_u64().unwrap_or_else(|| panic!("no {name} in {self:#?}"))
    }

    pub fn is_home(&self) -> bool {
        self.0["map"].is_null()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.0["texts"]
            .as_array()
            .unwrap()
            .iter()
            .any(|shown| shown.as_str().unwrap().contains(text))
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} in {}", self.0["texts"]);
    }

    pub fn control(&self, label: &str) -> Option<&Value> {
        self.0["controls"].as_array().unwrap().iter().find(|control| control["label"] == label)
    }
}
