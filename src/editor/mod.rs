//! The app. Panels read state and emit actions; `flows` applies them; `tools` does the editing.
//!
//! A module imports only from those above it.

mod runtime;

mod state;

mod flows;

mod input;

mod scene;

mod ui;

mod replay;

mod launch;

#[cfg(not(target_os = "android"))]
pub use launch::run;
