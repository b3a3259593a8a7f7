//! The start on Android, where the activity calls into the library.

use bevy::android::android_activity::AndroidApp;

use super::{Wiring, build, fatal, window};
use crate::editor::flows::Keeper;
use crate::platform::{self, Host};
use crate::store::Library;

#[allow(unsafe_code, reason = "android-activity finds this function by its name")]
#[unsafe(no_mangle)]
fn android_main(activity: AndroidApp) {
    let _ = bevy::android::ANDROID_APP.set(activity.clone());
    let wiring = Wiring::new();
    let host = platform::connect(wiring.outbox.clone(), activity)
        .unwrap_or_else(|cause| fatal::stop(&cause));
    let library = Library::new(host.storage());
    let mut app = build(wiring, host, library, window());
    let keeper = app.world().resource::<Keeper>().clone();
    platform::on_hide(move || _ = keeper.put_away());
    app.run();
    // winit cannot make a second event loop, so the next launch needs a new process.
    std::process::exit(0);
}
