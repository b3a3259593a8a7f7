//! What the files of a project are called.

/// How the name of a map file ends, by habit.
pub const EXTENSION: &str = "voxpad.ron";

/// The file that makes a folder of maps a project.
pub const PROJECT_FILE: &str = "voxpad.project.ron";

pub fn level_file(level: &str) -> String {
    format!("{level}.{EXTENSION}")
}

/// The level that a file in a project's folder holds.
pub fn level_in(file_name: &str) -> Option<&str> {
    file_name.strip_suffix(EXTENSION)?.strip_suffix('.').filter(|name| is_level_name(name))
}

/// Whether its file would lie in the project's folder, in plain sight.
pub fn is_level_name(name: &str) -> bool {
    let is_special = |c: char| c.is_control() || "/\\:".contains(c);
    !name.is_empty() && !name.starts_with('.') && !name.contains(is_special)
}

pub fn is_project_member(file_name: &str) -> bool {
    file_name == PROJECT_FILE || level_in(file_name).is_some()
}
