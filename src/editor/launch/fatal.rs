//! Turns a failure to start into one line. Bevy reports a missing display or GPU only by panicking.

use std::sync::atomic::{AtomicBool, Ordering};

static STARTED: AtomicBool = AtomicBool::new(false);

pub fn note_started() {
    STARTED.store(true, Ordering::Relaxed);
}

pub fn explain_failures_to_start() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or("an unknown error");
        if STARTED.load(Ordering::Relaxed) {
            // Standard error goes nowhere in a browser or on Android.
            if cfg!(any(target_arch = "wasm32", target_os = "android")) {
                bevy::log::error!("{panic}");
            }
            usual(panic);
        } else if message.contains("event loop") {
            stop(
                "there is no display to open a window on. The commands in `voxpad --help` need none.",
            );
        } else if message.contains("find a GPU") || message.contains("wgpu surface") {
            stop(
                "there is no GPU adapter to draw with. On Linux, install a Vulkan driver such as mesa-vulkan-drivers.",
            );
        } else {
            stop(&format!("the editor could not start: {message}"));
        }
    }));
}

/// Says why the app cannot run, and ends it with exit code 1.
#[cfg(not(target_arch = "wasm32"))]
pub fn stop(cause: &str) -> ! {
    eprintln!("voxpad: {cause}");
    std::process::exit(1)
}

/// Says why the app cannot run.
#[cfg(target_arch = "wasm32")]
pub fn stop(cause: &str) {
    crate::platform::show_fatal(&format!("Sorry, {cause}"));
}
