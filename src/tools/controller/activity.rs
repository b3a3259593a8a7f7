//! What one finger does, from its press to its release.

use glam::{IVec3, Vec2};

use super::{Controller, Zone};
use crate::edit::{Change, Command, Loss, Mode, Selection};
use crate::map::{Face, Region};
use crate::tools::drag::{self, Cursor, Drag, Shift, Start};
use crate::tools::handle::stretched;
use crate::tools::{Handle, Hit, Ray, Sight, Tool};

/// What a finger would do if it lifted now. The blocks themselves are in the map shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub change: Change,
    /// How many cells would change, the box around the target, and what would be cut off, as last
    /// worked out.
    pub effect: Option<(u64, Region, Loss)>,
    amends: bool,
}

#[derive(Debug)]
pub(super) enum Activity {
    Tool {
        drag: Box<dyn Drag>,
        amends: bool,
    },
    /// Pulls a side of the figure, the selection or the zone that has handles.
    Pull {
        handle: Handle,
        from: Vec2,
    },
    /// Drags a box out. Until it has left its first cell it is a tap.
    Select {
        first: IVec3,
        cursor: Cursor,
        face: Face,
        is_tap: bool,
    },
    /// Looks for a block to pick, or for the first corner of a figure.
    Aim(Option<Hit>),
    Orbit {
        has_moved: bool,
    },
}

impl Controller {
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// Where the finger is, while it works on the map.
    pub fn finger(&self) -> Option<Vec2> {
        let (activity, at) = self.activity.as_ref()?;
        (!matches!(activity, Activity::Orbit { .. })).then_some(*at)
    }

    /// Where the offset cursor is, while a finger steers it.
    pub fn offset_cursor(&self) -> Option<Vec2> {
        let is_direct = matches!(self.activity, Some((Activity::Pull { .. }, _)));
        let aids = self.options.aids;
        self.finger().filter(|_| aids.offset_cursor && !is_direct).map(|at| aids.cursor(at))
    }

    /// The cell that a press at `point` would start on, or that the finger is aiming at.
    pub fn aim(&self, point: Option<Vec2>) -> Option<IVec3> {
        let hit = match &self.activity {
            Some((Activity::Aim(hit), _)) => *hit,
            Some(_) => None,
            None => self.anchor.or_else(|| self.hit_at(point?)),
        }?;
        let mode = match self.options.tool {
            _ if self.options.picking => Mode::Paint,
            Tool::Select | Tool::Terrain => Mode::Paint,
            Tool::Stamp | Tool::Marker => Mode::Add,
            _ => self.options.mode,
        };
        Some(drag::first_cell(hit, mode).0)
    }

    /// The box that has handles, as the finger has it now, and those handles.
    pub fn handles(&self) -> Option<(Region, Vec<Handle>)> {
        let camera = self.camera();
        match &self.activity {
            Some((Activity::Pull { handle, from }, at)) => {
                let region = self.pulled_box(*handle, *at - *from)?;
                Some((region, Handle::on(region, handle.face, camera).into_iter().collect()))
            }
            Some((Activity::Select { first, cursor, .. }, _)) => Some((
                Region::spanning(*first, cursor.cell).intersection(self.map().bounds()),
                Vec::new(),
            )),
            Some((Activity::Tool { .. } | Activity::Aim(_), _)) => None,
            _ => match self.open_figure() {
                Some(figure) => {
                    let handle = Handle::on(figure.region(), figure.pull, camera);
                    Some((figure.region(), handle.into_iter().collect()))
                }
                None => self.box_in_hand().map(|region| (region, Handle::around(region, camera))),
            },
        }
    }

    fn box_in_hand(&self) -> Option<Region> {
        let zone = self.selected_marker().filter(|marker| self.map().marker_set().is_zone(marker));
        let selection =
            self.selection().filter(|selection| selection.is_box() && self.repeat().is_none());
        let region = zone.map(|zone| zone.region()).or(selection.map(Selection::region));
        region.filter(|_| !self.options.picking && self.marking.linking.is_none())
    }

    fn pulled_box(&self, handle: Handle, moved: Vec2) -> Option<Region> {
        let region = self.open_figure().map(|figure| figure.region()).or(self.box_in_hand())?;
        Some(stretched(region, handle.face, handle.layers(moved), self.map().bounds()))
    }

    fn ray_at(&self, finger: Vec2) -> Ray {
        self.camera().ray(self.options.aids.cursor(finger))
    }

    fn hit_at(&self, finger: Vec2) -> Option<Hit> {
        let (sight, ray) = (self.sight(), self.ray_at(finger));
        if self.options.picking { sight.surface(ray) } else { sight.pick(ray) }
    }

    pub(super) fn press(&mut self, at: Vec2) {
        let activity = (self.first_zone == Zone::Map && !self.is_locked()).then(|| self.begin(at));
        let activity = activity.flatten().unwrap_or_else(|| {
            self.steer(|rig, sight| rig.begin_orbit(sight));
            Activity::Orbit { has_moved: self.first_zone != Zone::Map }
        });
        let from_anchor =
            !matches!(activity, Activity::Orbit { .. }) && self.anchor.take().is_some();
        self.activity = Some((activity, at));
        if from_anchor { self.follow(at) } else { self.show_activity() }
    }

    fn begin(&mut self, at: Vec2) -> Option<Activity> {
        let handles = self.handles().map(|(_, handles)| handles).unwrap_or_default();
        let handle = handles.into_iter().find(|handle| handle.is_under(at));
        if let Some(handle) = handle.filter(|_| self.anchor.is_none()) {
            return Some(Activity::Pull { handle, from: at });
        }
        if self.options.picking {
            return Some(Activity::Aim(Some(self.hit_at(at)?)));
        }
        if let Some(activity) = self.touch_marker(at).filter(|_| self.anchor.is_none()) {
            return Some(activity);
        }
        let hit = self.anchor.or_else(|| self.hit_at(at))?;
        self.decline();
        let cell = drag::first_cell(hit, Mode::Paint).0;
        let grabs = self.anchor.is_none()
            && self.selection().is_some_and(|selection| selection.contains(cell));
        if let Some((subject, amends)) = self.subject().filter(|_| grabs) {
            let drag = Box::new(Shift::new(subject, hit, false, self.map().bounds()));
            return Some(Activity::Tool { drag, amends });
        }
        if self.options.aids.offset_cursor && self.anchor.is_none() && self.has_two_corners() {
            return Some(Activity::Aim(Some(hit)));
        }
        if self.options.tool == Tool::Select {
            let (cursor, face) = (Cursor::new(hit, cell), hit.face);
            return Some(Activity::Select { first: cell, cursor, face, is_tap: true });
        }
        let piece = self.held().map(|held| (&held.piece, held.orientation));
        let start = Start {
            sight: self.sight(),
            options: &self.options,
            hit,
            ahead: self.camera().ahead(),
            piece,
        };
        Some(Activity::Tool { drag: drag::begin(&start)?, amends: false })
    }

    fn has_two_corners(&self) -> bool {
        let kind = self.options.marker_kind(self.map().marker_set());
        match self.options.tool {
            Tool::Marker => kind.is_some_and(|kind| kind.is_zone),
            tool => tool == Tool::Select || tool.figure().is_some(),
        }
    }

    pub(super) fn follow(&mut self, to: Vec2) {
        let (ray, aimed) = (self.ray_at(to), self.hit_at(to));
        let sight =
            Sight { afloat: self.handles_floats(), ..self.options.aids.sight(self.bench.map()) };
        let Some((activity, at)) = &mut self.activity else { return };
        let moved = to - std::mem::replace(at, to);
        match activity {
            Activity::Tool { drag, .. } => drag.follow(sight, ray),
            Activity::Select { first, cursor, is_tap, .. } => {
                cursor.follow(sight.map, ray);
                *is_tap &= cursor.cell == *first;
            }
            Activity::Aim(hit) => *hit = aimed,
            Activity::Orbit { has_moved } => {
                *has_moved = true;
                self.rig.orbit(moved);
            }
            Activity::Pull { .. } => {}
        }
        self.show_activity();
    }

    fn show_activity(&mut self) {
        let next = match &self.activity {
            Some((Activity::Tool { drag, amends }, _)) => {
                drag.change().map(|change| (change, *amends))
            }
            Some((Activity::Pull { handle, from }, at)) => {
                self.pulled_box(*handle, *at - *from).and_then(|region| self.fitted_to(region))
            }
            _ => None,
        };
        let before = self.preview.take();
        if before.as_ref().map(|preview| &preview.change) != next.as_ref().map(|(change, _)| change)
        {
            self.bench.send(match next.clone() {
                Some((change, true)) => Command::PreviewAmend(change),
                Some((change, false)) => Command::Preview(change),
                None => Command::ClearPreview,
            });
        }
        let effect = before.and_then(|old| old.effect);
        self.preview = next.map(|(change, amends)| Preview { change, effect, amends });
    }

    pub(super) fn cancel(&mut self) {
        self.activity = None;
        self.show_activity();
    }

    pub(super) fn release(&mut self) {
        let dragged = self.handles().map(|(region, _)| region);
        match (self.activity.take().map(|(activity, _)| activity), self.preview.take()) {
            (_, Some(Preview { change, amends, .. })) => self.send(change, amends),
            (Some(Activity::Pull { .. }), _) => self.select(dragged.map(Selection::of_box)),
            (Some(Activity::Select { first, is_tap: true, .. }), _) => self.select_connected(first),
            (Some(Activity::Select { face, .. }), _) => self.select_around(dragged, face),
            (Some(Activity::Aim(Some(hit))), _) if self.options.picking => {
                self.pick_block(hit.cell)
            }
            (Some(Activity::Aim(hit)), _) => self.anchor = hit,
            (Some(Activity::Orbit { has_moved: false }), _) => self.deselect(),
            _ => {}
        }
    }

    fn pick_block(&mut self, position: IVec3) {
        if let Some(block) = self.bench.map().block_at(position) {
            let cell = self.bench.map().cell(position);
            self.options.choose_block(block.name(), crate::tools::ToolOptions::ALWAYS_SHOWN);
            (self.options.shape, self.options.upside_down) = (cell.shape(), cell.is_upside_down());
        }
    }
}
