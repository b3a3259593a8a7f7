//! What a tool works with: the session, the camera, the options, and what the user has in hand.

use std::sync::Arc;

use super::{Camera, Rig, SavedView, Session, Sight, ToolOptions, TouchedFace};
use crate::edit::{Brush, Piece, numbered};
use crate::map::Orientation;
use crate::map::{LinkedCopy, Map, MarkerId};
use crate::text::text;

/// What is ready to be put down.
#[derive(Clone, Debug)]
pub struct HeldStamp {
    /// `None` for what was copied.
    pub name: Option<String>,
    pub piece: Piece,
    pub orientation: Orientation,
}

impl HeldStamp {
    /// Whether what it puts down stays linked.
    pub fn is_prefab(&self) -> bool {
        self.piece.has_copies()
    }
}

#[derive(Debug)]
pub struct Workspace {
    pub session: Session,
    pub rig: Rig,
    pub options: ToolOptions,
    pub clipboard: Option<Piece>,
    pub held: Option<HeldStamp>,
    /// The link or the path of the selected marker that the next touch goes into.
    pub linking: Option<String>,
    /// The point of that marker's path that nudges move.
    pub path_point: Option<usize>,
    /// The linked copy that is being edited for all, and the map when that began.
    pub rework: Option<(MarkerId, Arc<Map>)>,
    /// The level that the map's sea has, or last had.
    pub sea_level: Option<f32>,
    /// The first corner of a box, once the offset cursor has set it.
    pub(super) anchor: Option<TouchedFace>,
}

impl Workspace {
    pub fn new(session: Session, options: ToolOptions) -> Self {
        let rig = Rig::new(Camera::default());
        Self {
            session,
            rig,
            options,
            clipboard: None,
            held: None,
            linking: None,
            path_point: None,
            rework: None,
            sea_level: None,
            anchor: None,
        }
    }

    pub fn map(&self) -> &Map {
        self.session.map()
    }

    /// The map with any preview.
    pub fn shown(&self) -> &Map {
        self.session.bench().previewed()
    }

    pub fn sight(&self) -> Sight<'_> {
        self.options.aids.sight(self.map())
    }

    pub fn camera(&self) -> &Camera {
        self.rig.camera()
    }

    pub fn steer(&mut self, steer: impl FnOnce(&mut Rig, Sight)) {
        steer(&mut self.rig, self.options.aids.sight(self.session.map()));
    }

    pub fn view(&self) -> SavedView {
        SavedView { camera: Some(*self.camera()), options: self.options.clone() }
    }

    pub fn select_marker(&mut self, id: Option<MarkerId>) {
        self.session.select_marker(id);
        (self.linking, self.path_point) = (None, None);
    }

    /// The copy that is being edited for all, unless an undo has taken it away.
    pub fn reworked_copy(&self) -> Option<&LinkedCopy> {
        self.map().settings().copies.get(self.rework.as_ref()?.0)
    }

    pub(super) fn free_prefab_name(&self) -> String {
        let (first, prefabs) =
            (text!("prefab-first-name").to_string(), &self.map().settings().prefabs);
        numbered(&first).find(|name| prefabs.get(name).is_none()).unwrap_or_default()
    }

    /// The chosen block, turned from the way that the user looks.
    pub(super) fn brush(&self) -> Brush {
        self.options.brush.facing(self.map().types(), self.camera().ahead())
    }

    /// Forgets what waits for another touch.
    pub(super) fn drop_pending_touch(&mut self) {
        (self.anchor, self.linking) = (None, None);
    }
}
