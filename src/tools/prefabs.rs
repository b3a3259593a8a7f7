//! Makes a prefab of the selection, and reworks one through a copy.

use std::sync::Arc;
use std::time::Duration;

use super::tool::{Tool, block, stamp};
use super::{EditNotice, Workspace};
use crate::edit::{Change, Piece, PrefabChange, linked_copies, prefab_stamp};
use crate::map::{MarkerId, Region};

/// The selection becomes its first copy, and another is taken in hand. Gives its name.
pub fn make_prefab(workspace: &mut Workspace) -> Option<String> {
    workspace.session.finish_within(Duration::MAX);
    let (name, selection) = (workspace.free_prefab_name(), workspace.session.selection()?.clone());
    let make = PrefabChange::Make { name: name.clone(), selection, id: MarkerId::random() };
    workspace.session.apply(Change::Prefab(make));
    workspace.session.finish_within(Duration::MAX);
    let piece = Piece::of_stamp(prefab_stamp(workspace.map(), &name)?);
    workspace.session.select(None);
    workspace.options.set(stamp::SCATTER, false);
    stamp::hold(workspace, Some(name.clone()), piece);
    Some(name)
}

/// From now on, what is done to this copy can be done to all.
pub fn begin_rework(workspace: &mut Workspace, copy: MarkerId) {
    workspace.session.select(None);
    workspace.rework = Some((copy, Arc::new(workspace.map().clone())));
    block::TOOL.choose(workspace);
    let place = linked_copies(workspace.map()).find(|(own, _)| own.id == copy).map(|it| it.1);
    // With room around it to build in.
    place.into_iter().for_each(|it| workspace.rig.frame(Region::new(it.min() - 3, it.size() + 6)));
}

pub fn finish_rework(workspace: &mut Workspace) {
    if let Some((copy, since)) = workspace.rework.take() {
        workspace.session.apply(Change::Prefab(PrefabChange::Update { copy, since }));
        workspace.session.tell(EditNotice::CopiesUpdated);
    }
}

pub fn rename_prefab(workspace: &mut Workspace, old: String, new: String) {
    if old == new {
        return;
    }
    let is_held =
        workspace.held.as_ref().is_some_and(|it| it.is_prefab() && it.name.as_ref() == Some(&old));
    workspace
        .session
        .apply(Change::Prefab(PrefabChange::Rename { old: old.clone(), new: new.clone() }));
    workspace.session.finish_within(Duration::MAX);
    let has_old = workspace.map().settings().prefabs.get(&old).is_some();
    if let Some(stamp) = prefab_stamp(workspace.map(), &new).filter(|_| is_held && !has_old) {
        stamp::hold(workspace, Some(new), Piece::of_stamp(stamp));
    }
}

pub fn delete_prefab(workspace: &mut Workspace, name: String) {
    workspace.held.take_if(|it| it.is_prefab() && it.name.as_ref() == Some(&name));
    workspace.session.apply(Change::Prefab(PrefabChange::Delete(name)));
}
