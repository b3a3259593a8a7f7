//! Carries what was done in one level to its project.

use super::adopting::adopt;
use crate::edit::{caught_up, merge};
use crate::map::{BlockTypes, Edit, Map, MapError, Project};

/// Makes in `project` the changes that took a level's shared parts from `before` to `after`.
pub fn publish(project: &mut Project, before: &Map, after: &Map) -> Result<(), MapError> {
    let mut shared = merge(Some(before), &project.shared, after, &|_| true)?.result;
    // An old step of undo takes away what the project has gained since. Only a deletion may do that.
    let kept = caught_up(&project.shared, &shared.settings().renames.clone().unwrap_or_default())?;
    adopt(&mut shared, &kept, |_, _| false)?;
    let mut types = BlockTypes::clone(shared.types());
    for (name, tile) in
        kept.types().tiles().iter().filter(|it| shared.types().tiles().get(it.0).is_none())
    {
        types.put_tile(name, tile.clone())?;
    }
    shared.apply(&Edit::default().with_more_types(types))?;
    project.shared = shared;
    Ok(())
}
