//! The `voxpad` program: the editor and the commands.

#[cfg(not(all(feature = "editor", target_arch = "wasm32")))]
fn main() -> std::process::ExitCode {
    use voxpad::unstable::cli;

    // On Android the editor is a library that the activity loads.
    cli::run(cfg_select! {
        all(feature = "editor", not(target_os = "android")) => voxpad::unstable::editor::run,
        _ => cli::no_editor,
    })
}

#[cfg(all(feature = "editor", target_arch = "wasm32"))]
fn main() {
    voxpad::unstable::editor::run();
}
