//! Merges project files.

use super::conflict::{Conflict, Holding};
use super::maps::{Merged, differences, merge};
use super::referee::{Referee, Sides, merged_set, shown};
use crate::edit::renaming::renames_beyond;
use crate::map::{Map, MapError, Project, Rename};
use crate::text::text;

/// Two projects that have no base are taken to have begun empty, so each keeps all that it has.
pub fn merge_projects(
    base: Option<&Project>,
    ours: &Project,
    theirs: &Project,
    takes_theirs: &dyn Fn(&Conflict) -> bool,
) -> Result<Merged<Project>, MapError> {
    let empty = Project::new(ours.name());
    let sides = [base.unwrap_or(&empty), ours, theirs];
    let Merged { result, conflicts } =
        merge(Some(sides[0].shared()), ours.shared(), theirs.shared(), takes_theirs)?;
    let mut referee = Referee::new(true, takes_theirs);
    let name = referee.pick(sides.map(Project::name), || text!("merge-name"), shown).to_owned();
    let lists = sides.map(|side| levels_within(side, &result));
    let levels = merged_levels(&mut referee, lists.each_ref().map(Vec::as_slice));
    let result = Project { name, levels, shared: result };
    Ok(Merged { result, conflicts: [referee.conflicts, conflicts].concat() })
}

pub fn project_differences(old: &Project, new: &Project) -> Result<Vec<Conflict>, MapError> {
    let mut referee = Referee::new(false, &|_| false);
    referee.pick([old, old, new].map(Project::name), || text!("merge-name"), shown);
    let (was, now) = (levels_within(old, new.shared()), &new.levels);
    for level in was.iter().chain(now) {
        let sides = [&was, &was, now].map(|list| list.contains(level));
        let holding = |&has: &bool| if has { Holding::Something } else { Holding::Nothing };
        referee.pick(sides, || text!("merge-level", name = level), holding);
    }
    let [ours, theirs] = [&was, now].map(|list| in_both(list, [&was, now]));
    referee.pick([&ours, &ours, &theirs], || text!("merge-order"), |it| shown(&it.join(", ")));
    Ok([referee.conflicts, differences(old.shared(), new.shared())?].concat())
}

/// The levels of `project`, under the names that they have after the renames of `shared`.
fn levels_within(project: &Project, shared: &Map) -> Vec<String> {
    let [own, all] =
        [project.shared(), shared].map(|it| it.settings().renames.clone().unwrap_or_default());
    let mut levels = project.levels.clone();
    for rename in renames_beyond(&all, &own) {
        if let Rename::Level(old, new) = rename
            && !levels.contains(new)
        {
            levels.iter_mut().filter(|it| *it == old).for_each(|it| it.clone_from(new));
        }
    }
    levels
}

fn in_both<const N: usize>(list: &[String], others: [&[String]; N]) -> Vec<String> {
    list.iter().filter(|it| others.iter().all(|other| other.contains(it))).cloned().collect()
}

/// In the order of the side that changed it. The other's new levels follow what they followed there.
fn merged_levels(referee: &mut Referee, sides: Sides<&[String]>) -> Vec<String> {
    let (members, orders) = (merged_set(sides), sides.map(|list| in_both(list, sides)));
    let order =
        referee.pick(orders.each_ref(), || text!("merge-order"), |it| shown(&it.join(", ")));
    let [leader, other] =
        if *order == orders[1] { [sides[1], sides[2]] } else { [sides[2], sides[1]] };
    let (mut levels, mut place) = (in_both(leader, [&members]), 0);
    for level in in_both(other, [&members]) {
        match levels.iter().position(|it| *it == level) {
            Some(index) => place = index,
            None => {
                place += levels[place..].iter().take_while(|it| !other.contains(it)).count();
                levels.insert(place, level);
            }
        }
        place += 1;
    }
    levels
}
