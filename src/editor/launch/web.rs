//! The start in a browser.

use bevy::prelude::*;

use super::{Wiring, build, window};
use crate::editor::flows::Keeper;
use crate::editor::replay::Reporter;
use crate::editor::runtime::{Agenda, Phase};
use crate::editor::state::Playing;
use crate::platform::{self, Host};
use crate::store::Library;

/// Starts the editor on the page's canvas, and returns.
pub fn run() {
    wasm_bindgen_futures::spawn_local(async {
        let wiring = Wiring::new();
        let host = match platform::connect(wiring.outbox.clone()).await {
            Ok(host) => host,
            Err(cause) => return platform::show_fatal(&cause),
        };
        let library = Library::new(host.storage());
        let mut app = build(wiring, host, library, window());
        let keeper = app.world().resource::<Keeper>().clone();
        platform::on_hide(move || _ = keeper.put_away());
        if platform::wants_reports() {
            app.add_systems(Last, publish_report.after(Phase::Sleep));
        }
        app.run();
    });
}

/// A canvas shows a test nothing that it can read, so the page is told: at rest, and in a play-test,
/// whose land may go on loading.
fn publish_report(reporter: Reporter, agenda: Res<Agenda>, playing: Option<Res<Playing>>) {
    let is_due = agenda.was_settled() || playing.is_some();
    platform::publish_report(is_due.then(|| reporter.to_json()));
}
