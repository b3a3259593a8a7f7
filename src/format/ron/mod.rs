//! voxpad's own file: text → `schema` → map, and map → text.
//!
//! The `ron` crate alone decides what parses. `scan` only finds things in the text, so that a sound
//! file pays nothing for the line numbers of a bad one. Each step is linear in the file's size.

mod build;
mod forms;
mod literals;
mod markers;
mod pictures;
mod prefabs;
mod project;
mod properties;
mod props;
mod renames;
mod rows;
mod scan;
mod schema;
mod section;
mod syntax;
mod tiles;
mod version;
mod world;
mod write;

use std::borrow::Cow;

use ron::extensions::Extensions;
use serde::Deserialize;

pub use project::write_project;
pub use properties::literal as value_literal;
#[cfg(feature = "_authoring")]
pub use props::picture_of;
pub use renames::rename_literal;
pub use version::VERSION;
#[cfg(feature = "_authoring")]
pub use write::find_runs;
pub use write::{try_write, write, write_within};

use super::encoding::decode;
use super::error::{ContentError, LoadError, quoted};
use super::limit::require_within_limit;
use super::signatures;
use crate::map::{Map, Project};
use scan::PathStep;

/// The map in a file's `bytes`. `file_name` is for the error.
pub fn read(bytes: &[u8], file_name: &str) -> Result<Map, LoadError> {
    read_with(bytes, file_name, |text| {
        let file = parse(text).map_err(|error| match lists_levels(text) {
            true => ContentError::throughout(
                "this is a project, not a map; its levels are the .voxpad.ron files beside it",
            ),
            false => error,
        })?;
        build::map(&file, text)
    })
}

/// The same for a project file.
pub fn read_project(bytes: &[u8], file_name: &str) -> Result<Project, LoadError> {
    read_with(bytes, file_name, |text| project::build(&parse(text)?, text))
}

/// Whether it is meant as a project file, sound or not.
pub fn is_project(bytes: &[u8]) -> bool {
    text_of(bytes).is_ok_and(|text| lists_levels(&text))
}

fn lists_levels(text: &str) -> bool {
    text.contains("levels") && scan::value(text, &[PathStep::Field("levels")]).is_some()
}

/// Whether the file holds comments. `write` keeps none, and makes none.
pub fn has_comments(bytes: &[u8]) -> bool {
    text_of(bytes).is_ok_and(|text| text.contains('/') && scan::has_comments(&text))
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, ContentError> {
    match signatures::mismatch(bytes, "a voxpad map") {
        Some(cause) => Err(ContentError::foreign(cause)),
        None => decode(bytes),
    }
}

/// Each version only adds to the last, and a person who adds a marker by hand need not raise it.
fn read_with<T>(
    bytes: &[u8],
    file_name: &str,
    build: impl FnOnce(&str) -> Result<T, ContentError>,
) -> Result<T, LoadError> {
    require_within_limit(bytes.len() as u64)
        .map_err(|error| LoadError::unread(file_name, error))?;
    let built = text_of(bytes).and_then(|text| {
        let text = &scan::with_plain_spaces(&text);
        refuse_other_versions(text)?;
        refuse_endless_lists(text)?;
        build(text)
    });
    built.map_err(|error| error.in_file(file_name))
}

/// Comes before parsing, since nothing else in a newer file need make sense.
fn refuse_other_versions(text: &str) -> Result<(), ContentError> {
    let Some(value) = scan::value(text, &[PathStep::Field("version")]) else { return Ok(()) };
    let version = ron::from_str::<u64>(value.text).ok();
    let cause = match version {
        Some(version) if (1..=u64::from(VERSION)).contains(&version) => return Ok(()),
        Some(version) if version > u64::from(VERSION) => format!(
            "the map is in format version {version}, newer than the version {VERSION} that this \
             voxpad reads; update voxpad"
        ),
        _ => format!(
            "the format version is a whole number from 1 up, not {}; this voxpad reads up to \
             version {VERSION}",
            quoted(value.text)
        ),
    };
    Err(ContentError::at(text, value.start, cause))
}

/// A short value takes ten times as much room in memory as in the file, so they are counted first.
fn refuse_endless_lists(text: &str) -> Result<(), ContentError> {
    /// Twice those of a map with every row that it can have.
    const MOST_VALUES: usize = 1 << 23;
    if text.len() <= MOST_VALUES || text.bytes().filter(|&byte| byte == b',').count() <= MOST_VALUES
    {
        return Ok(());
    }
    match scan::tokens(text).filter(|token| token.text == ",").nth(MOST_VALUES) {
        Some(comma) => {
            let cause = format!("the file is too large: it lists over {MOST_VALUES} values");
            Err(ContentError::at(text, comma.start, cause))
        }
        None => Ok(()),
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ContentError> {
    // An optional value stands bare, but other programs write it inside `Some(…)`.
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut parser = ron::Deserializer::from_str_with_options(text, &options).map_err(|error| {
        let lines_before = text.split_inclusive('\n').take(error.span.end.line - 1);
        syntax::explain(text, lines_before.map(str::len).sum(), &error.code)
    })?;
    T::deserialize(&mut parser)
        .and_then(|file| parser.end().map(|()| file))
        .map_err(|error| syntax::explain(text, text.len() - parser.remainder().len(), &error))
}
