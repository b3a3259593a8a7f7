//! The `voxpad` program: the editor and the commands.

use std::process::ExitCode;

use voxpad::unstable::cli;

fn main() -> ExitCode {
    cli::run(cli::no_editor)
}
