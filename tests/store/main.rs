//! The library, autosave and backups, on storages that fail on demand.
#![allow(clippy::unwrap_used, reason = "a helper's panic fails the test that called it")]

mod archives;
mod autosave;
mod backups;
mod conflicts;
mod disk;
mod exchanging;
mod faults;
#[path = "../core/fixtures.rs"]
#[allow(dead_code, reason = "the core's tests use the rest")]
mod fixtures;
mod game;
mod history;
mod in_place;
mod killed;
mod killed_projects;
mod largest;
mod library;
mod memory;
mod parts;
mod pictures;
mod projects;
#[path = "../core/random_changes.rs"]
mod random_changes;
mod release_0_1;
#[path = "../format/seeded.rs"]
mod seeded;
mod stamps;
mod support;
mod suspending;
mod version_1;
