//! Nudges, turns and flips what a tool has in hand.

use crate::edit::{Change, MarkerChange};
use crate::map::Orientation;
use crate::tools::drag::shifted;
use crate::tools::{Adjustment, Proposal, Workspace};

/// The turn or flip that `adjustment` asks for, if it is one.
pub fn orientation(workspace: &Workspace, adjustment: Adjustment) -> Option<Orientation> {
    let upright = Orientation::default();
    match adjustment {
        Adjustment::Turn => Some(upright.turned()),
        Adjustment::Flip => {
            Some(upright.flipped(workspace.camera().ahead().turned().face().axis()))
        }
        Adjustment::FlipAlong(axis) => Some(upright.flipped(axis)),
        _ => None,
    }
}

pub fn adjust(workspace: &mut Workspace, in_hand: Option<Proposal>, adjustment: Adjustment) {
    let Some(mut subject) = in_hand else { return };
    if let Adjustment::Nudge(way) = adjustment {
        subject = shifted(subject, workspace.camera().way_on_map(way), workspace.map().bounds());
    } else if let Some(by) = orientation(workspace, adjustment) {
        reorient(&mut subject.change, by);
    } else {
        return;
    }
    workspace.session.commit(subject);
}

fn reorient(change: &mut Change, by: Orientation) {
    match change {
        Change::Place(placement) => {
            for pose in &mut placement.poses {
                *pose = pose.oriented(pose.orientation.then(by));
            }
        }
        Change::Markers(MarkerChange::Put(markers)) => {
            for marker in markers {
                *marker = marker.clone().with_yaw(by.yaw(marker.yaw()));
            }
        }
        _ => {}
    }
}
