//! Names of maps: safe as file names everywhere, and distinct even where case is ignored.

use std::collections::HashSet;
use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::format::{level_file, level_in};

/// With a number and the extension this stays under 255 bytes, the limit of most file systems.
const MAX_NAME_BYTES: usize = 120;

const PROJECTS: &str = "projects/";

/// One project of a library: the name of its folder, which stays when the project is renamed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ProjectKey(pub(super) String);

impl ProjectKey {
    pub(super) fn folder(&self) -> String {
        format!("{PROJECTS}{}", self.0)
    }

    pub(super) fn path_of(&self, file_name: &str) -> String {
        format!("{}/{file_name}", self.folder())
    }
}

/// One map of a library. It shows as the map's name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MapKey(String);

impl MapKey {
    /// The key of the file with this name at the top of the storage, if it is a map's name.
    pub fn from_file_name(file_name: &str) -> Option<Self> {
        let plain = !file_name.starts_with('.') && !file_name.contains(['/', '\\']);
        (plain && strip_ending(file_name, ".ron").is_some()).then(|| Self(file_name.into()))
    }

    /// The key for a name that `clean` or `free` gave.
    pub(super) fn named(name: &str) -> Self {
        Self(level_file(name))
    }

    /// The key of a level, whether or not it has a file.
    pub fn of_level(project: &ProjectKey, level: &str) -> Self {
        Self(project.path_of(&level_file(level)))
    }

    /// The same within `project`, or among the loose maps.
    pub(super) fn named_in(project: Option<&ProjectKey>, name: &str) -> Self {
        project.map_or_else(|| Self::named(name), |project| Self::of_level(project, name))
    }

    /// The key that has this `path`.
    pub(super) fn from_path(path: &str) -> Option<Self> {
        let key = Self(path.into());
        match key.project() {
            Some(project) => Some(Self::of_level(&project, key.level()?)),
            None => Self::from_file_name(path),
        }
    }

    /// Of its file, in the storage.
    pub fn path(&self) -> &str {
        &self.0
    }

    pub fn file_name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    pub fn project(&self) -> Option<ProjectKey> {
        let (folder, _) = self.0.strip_prefix(PROJECTS)?.split_once('/')?;
        Some(ProjectKey(folder.into()))
    }

    /// What its project and the exits of other levels call it.
    pub fn level(&self) -> Option<&str> {
        level_in(self.file_name())
    }

    /// What the user calls the map.
    pub fn name(&self) -> String {
        clean(self.file_name())
    }

    /// A file name for an export, safe on every system.
    pub fn export_name(&self) -> String {
        Self::named(&self.name()).0
    }
}

impl fmt::Display for MapKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

/// The names that are in use.
#[derive(Default)]
pub(super) struct TakenNames(HashSet<String>);

impl TakenNames {
    pub fn insert(&mut self, name: &str) {
        self.0.insert(fold(name));
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(&fold(name))
    }

    /// The clean name nearest to `wish` that is not in use: `Cave`, `Cave 2`, `Cave 3`.
    pub fn free(&self, wish: &str) -> String {
        let wish = clean(wish);
        let numbered = wish.rsplit_once(' ').and_then(|(stem, n)| Some((stem, n.parse().ok()?)));
        let (stem, number): (&str, u16) = numbered.unwrap_or((&wish, 1));
        let mut number = u64::from(number);
        let mut name = wish.clone();
        while self.contains(&name) {
            number += 1;
            name = with_suffix(stem, &number.to_string());
        }
        name
    }
}

/// `name` and `suffix`, with `name` cut short if both would not fit.
pub(super) fn with_suffix(name: &str, suffix: &str) -> String {
    let end = name.floor_char_boundary(MAX_NAME_BYTES - suffix.len() - 1);
    format!("{} {suffix}", name[..end].trim_end())
}

/// A wish, or a file's name, as a name that is safe. Cleaning it again changes nothing.
pub(super) fn clean(wish: &str) -> String {
    let mut name = clean_once(wish);
    // Cutting one thing off can bare another, as in `a.ron.`.
    loop {
        let next = clean_once(&name);
        if next == name {
            break;
        }
        name = next;
    }
    if name.is_empty() {
        "Untitled".into()
    } else if is_windows_device(&name) {
        clean(&format!("Map {name}"))
    } else {
        name
    }
}

fn clean_once(wish: &str) -> String {
    let allowed = |c: char| {
        let invisible = matches!(
            c,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        );
        !(c.is_control() || invisible || r#"/\:*?"<>|"#.contains(c))
    };
    let name: String = wish.nfc().map(|c| if allowed(c) { c } else { ' ' }).collect();
    let name = strip_ending(&name, ".ron").unwrap_or(&name).replace(".voxpad", "");
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let name = name.trim_matches(['.', ' ']);
    name[..name.floor_char_boundary(MAX_NAME_BYTES)].into()
}

fn strip_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(stem)
}

fn is_windows_device(name: &str) -> bool {
    let stem = fold(name.split('.').next().unwrap_or(name).trim_end());
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem.as_str())
        || port.is_some_and(|port| matches!(port.as_bytes(), [b'0'..=b'9']))
}

/// Equal for any two names that some file system takes for one.
fn fold(name: &str) -> String {
    name.nfkd().collect::<String>().to_lowercase().to_uppercase().to_lowercase().nfkc().collect()
}
