//! The names of a project's levels, now and earlier.

use crate::map::{Edit, MapError, Project, Rename};

/// Its file, and the exits that lead to it, follow when the levels are next brought in step.
pub fn rename_level(project: &mut Project, old: &str, new: &str) -> Result<(), MapError> {
    project.levels.iter_mut().filter(|it| *it == old).for_each(|it| new.clone_into(it));
    let earlier = project.shared.settings().renames.clone().unwrap_or_default();
    let renames = [&earlier[..], &[Rename::Level(old.into(), new.into())]].concat();
    project.shared.apply(&Edit::default().with_renames(Some(renames.into()))).map(drop)
}

/// What a level was called, latest first, as far as no level is called so now.
pub fn former_names(project: &Project, level: &str) -> Vec<String> {
    let mut names = vec![level.to_owned()];
    for rename in project.shared.settings().renames.iter().flat_map(|list| list.iter().rev()) {
        if let Rename::Level(old, new) = rename
            && names.last() == Some(new)
        {
            names.push(old.clone());
        }
    }
    names.retain(|name| name != level && !project.has_level(name));
    names
}
