//! The `voxpad` commands. `docs/commands.md` is the reference.
//!
//! Invariants: the exit code is 0 on success, 1 for a bad file and 2 for a wrong call; results go to
//! stdout and errors to stderr; a command that fails changes no file, but for a merge with conflicts.

mod check;
mod convert;
mod diff;
mod generate;
mod git_setup;
mod info;
mod input;
#[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
mod interrupt;
mod known_projects;
mod merge;
mod output;
mod project_folder;
mod route;
mod sync;
mod target;
mod versions;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::format;
use output::CommandError;

/// A touch-first 3D level editor. With no command, it opens the editor.
#[derive(Parser)]
#[command(name = "voxpad", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit codes: 0 on success, 1 for a bad file, 2 for a wrong call.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    editor: EditorArgs,
}

/// What the editor is asked to do.
#[derive(Args, Clone, Debug, Default)]
pub struct EditorArgs {
    /// The map to edit in place
    pub file: Option<PathBuf>,
    /// Play recorded touches into the editor
    #[arg(long, value_name = "TOUCHES.ron")]
    pub replay: Option<PathBuf>,
    /// Record touches to a file, for a test or a bug report
    #[arg(long, value_name = "TOUCHES.ron")]
    pub record: Option<PathBuf>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Print a map's size and counts
    Info(info::Info),
    /// Check maps for errors and level warnings
    Check(check::Check),
    /// Print the controls that take the character from the spawn to the goal
    Route(route::Route),
    /// Write a map in the format that OUT's extension names
    Convert(convert::Convert),
    /// Make a map of generated terrain
    Generate(generate::Generate),
    /// Merge two versions of a map or a project file, and write the result over OURS
    Merge(merge::Merge),
    /// Say in words what has changed between two versions
    Diff(diff::Diff),
    /// Have git merge and compare maps with voxpad, in this repository
    GitSetup(git_setup::GitSetup),
    /// Bring a folder's levels in step with its project
    Sync(sync::SyncLevels),
}

/// Does what the process's arguments ask. With no command, that is `open_editor`.
pub fn run(open_editor: impl FnOnce(EditorArgs) -> ExitCode) -> ExitCode {
    let call = match refuse_unknown_command().and_then(|()| Arguments::try_parse()) {
        Ok(call) => call,
        Err(error) => {
            // If it cannot be printed, nobody is listening.
            let _ = error.print();
            return ExitCode::from(error.exit_code() as u8);
        }
    };
    let outcome = match call.command {
        None => return open_editor(call.editor),
        Some(CliCommand::Info(info)) => info.run(),
        Some(CliCommand::Check(check)) => check.run(),
        Some(CliCommand::Route(route)) => route.run(),
        Some(CliCommand::Convert(convert)) => convert.run(),
        Some(CliCommand::Generate(generate)) => generate.run(),
        Some(CliCommand::Merge(merge)) => merge.run(),
        Some(CliCommand::Diff(diff)) => diff.run(),
        Some(CliCommand::GitSetup(setup)) => setup.run(),
        Some(CliCommand::Sync(sync)) => sync.run(),
    };
    outcome.map_or_else(CommandError::report, |()| ExitCode::SUCCESS)
}

/// Stands in for the editor in a build without one.
pub fn no_editor(_: EditorArgs) -> ExitCode {
    let cause = "this build has no editor; build with the `editor` feature, or see `voxpad --help` \
                 for the commands";
    CommandError::WrongCall(cause.to_owned()).report()
}

/// A bare word that names no file is a mistyped command, not a map to open.
fn refuse_unknown_command() -> Result<(), clap::Error> {
    let word = std::env::args_os().nth(1).unwrap_or_default();
    let word = word.to_str().unwrap_or_default();
    let is_bare = word.starts_with(char::is_alphabetic) && !word.contains(['.', '/', '\\', ':']);
    let mut call = Arguments::command();
    call.build();
    if !is_bare || call.find_subcommand(word).is_some() || Path::new(word).exists() {
        return Ok(());
    }
    let hint = format::closest(word, call.get_subcommands().map(clap::Command::get_name))
        .map(|name| format!("; did you mean `{name}`?"))
        .unwrap_or_default();
    let cause = format!("there is no command or file `{word}`{hint}");
    Err(call.error(ErrorKind::InvalidSubcommand, cause))
}
