//! What Home does to projects.

use bevy::prelude::*;

use super::library::{LibraryJobs, say};
use super::settling::Rounds;
use super::{closing, dialogs, gallery};
use crate::editor::runtime::Followup;
use crate::editor::state::{Dialog, ProjectIntent, Projects};
use crate::platform::Destination;
use crate::store::{Library, ProjectKey, StoreError};
use crate::text::{Text, text};

pub fn flow_for(intent: ProjectIntent) -> Followup {
    match intent {
        ProjectIntent::Show(key) => Followup::new(show, key),
        ProjectIntent::Create(name, first) => change(move |library| {
            let key = library.create_project(&name)?;
            first.iter().try_for_each(|map| library.move_map(map, Some(&key)).map(drop))?;
            Ok(Followup::new(show, Some(key)))
        }),
        ProjectIntent::Rename(key, name) => {
            change(move |library| library.rename_project(&key, &name).map(|()| Followup::none()))
        }
        ProjectIntent::Delete(key) => change(move |library| {
            library.delete_project(&key)?;
            Ok(Followup::new(show, None).then(say(text!("project-deleted"))))
        }),
        ProjectIntent::Move(map, to) => change(move |library| {
            let name = library.move_map(&map, to.as_ref())?.name();
            Ok(match to {
                Some(project) => Followup::new(show, Some(project)),
                None => say(text!("project-level-left", name = name)),
            })
        }),
        ProjectIntent::Reorder(level, place) => {
            change(move |library| library.reorder_level(&level, place).map(|()| Followup::none()))
        }
        ProjectIntent::PickFolder => dialogs::ask(Dialog::Folder, |host| host.pick_folder()),
        ProjectIntent::Unlink(key) => change(move |library| {
            library.link_folder(&key, None)?;
            Ok(Followup::new(relinked, key))
        }),
        ProjectIntent::Exchange(key, takes_theirs) => Followup::new(exchange, (key, takes_theirs)),
    }
}

type ProjectWork = Box<dyn FnOnce(&Library) -> Result<Followup, StoreError> + Send>;

/// Does `work` on a worker, lists the maps again, and then does what it gave.
fn change(
    work: impl FnOnce(&Library) -> Result<Followup, StoreError> + Send + 'static,
) -> Followup {
    fn run(In((failure, work)): In<(Text, ProjectWork)>, mut library: LibraryJobs) {
        library.run(failure, |library| {
            let then = work(library)?;
            Ok(gallery::listed(library).then(then))
        });
    }
    Followup::new(run, (text!("project-change-failed"), Box::new(work) as ProjectWork))
}

pub fn show(In(key): In<Option<ProjectKey>>, mut projects: ResMut<Projects>) {
    projects.due.extend(key.clone());
    projects.shown = key;
}

fn exchange(
    In((key, takes_theirs)): In<(ProjectKey, Option<bool>)>,
    mut projects: ResMut<Projects>,
) {
    let standing = projects.standing(&key);
    (standing.may_ask, standing.takes_theirs) = (true, takes_theirs);
    projects.due.insert(key);
}

/// Links the project that is shown to a folder that was `asked` for. Any other folder is shown as
/// the project that it is linked to, or as a new one.
pub fn link(
    In((folder, asked)): In<(Destination, bool)>,
    projects: Res<Projects>,
    mut commands: Commands,
) {
    let is_linked = |link: &Destination| link.token == folder.token;
    let known = projects.all.iter().find(|it| it.link.as_ref().is_some_and(is_linked));
    // With no link yet, it is what a restart behind the picker or a dropped folder is for.
    let shown = projects.shown().filter(|it| asked || it.link.is_none());
    let target = match known {
        Some(known) if shown.is_none_or(|it| it.key != known.key) => {
            return commands
                .queue(closing::go_home().then(Followup::new(show, Some(known.key.clone()))));
        }
        _ => shown.map(|it| it.key.clone()),
    };
    commands.queue(closing::leave(change(move |library| {
        let key = target.map_or_else(|| library.create_project(&folder.label), Ok)?;
        library.link_folder(&key, Some(folder))?;
        Ok(Followup::new(relinked, key))
    })));
}

fn relinked(In(key): In<ProjectKey>, mut projects: ResMut<Projects>, mut rounds: ResMut<Rounds>) {
    rounds.forget_folder(&key, projects.busy.as_ref() == Some(&key));
    projects.standings.remove(&key);
    projects.due.insert(key.clone());
    projects.shown = Some(key);
}
