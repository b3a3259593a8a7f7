//! Moves a body among solids: along walls, up slopes and onto steps.

use glam::DVec3;

use crate::collide::{Body, Contact, Solids};

/// A slab, or one step of stairs, with a little to spare.
pub const STEP: f64 = 0.55;

/// Whether a surface can be stood on.
pub fn is_floor(contact: &Contact) -> bool {
    contact.normal.y > 0.5
}

/// Moves until something is in the way, and gives that.
pub fn shift(body: &mut Body, solids: &impl Solids, motion: DVec3) -> Option<Contact> {
    let contact = body.sweep(solids, motion);
    body.centre = contact.map_or(body.centre + motion, |contact| contact.centre);
    contact
}

/// The end of a level move.
pub struct Stride {
    pub body: Body,
    /// 0 on each axis that a wall stopped, else 1.
    pub kept: DVec3,
    /// How far a step lifted it.
    pub climbed: f64,
}

/// Moves level. A body that stands, or swims, may go up a step.
pub fn stride(body: Body, solids: &impl Solids, motion: DVec3, may_climb: bool) -> Stride {
    let plain = slide(body, solids, motion);
    if !may_climb || plain.kept == DVec3::ONE {
        return plain;
    }
    let mut raised = body;
    shift(&mut raised, solids, DVec3::Y * STEP);
    let mut over = slide(raised, solids, motion);
    let drop = DVec3::Y * (body.centre.y - over.body.centre.y);
    let lands = shift(&mut over.body, solids, drop).is_some_and(|contact| is_floor(&contact));
    let gained = (over.body.centre - plain.body.centre).dot(motion.normalize_or_zero());
    over.climbed = over.body.centre.y - body.centre.y;
    let is_better = gained > body.skin || gained >= 0.0 && over.kept != plain.kept;
    if lands && is_better && over.climbed <= STEP { over } else { plain }
}

fn slide(mut body: Body, solids: &impl Solids, mut motion: DVec3) -> Stride {
    let mut kept = DVec3::ONE;
    for _ in 0..4 {
        let Some(contact) = shift(&mut body, solids, motion) else { break };
        let (normal, level) = (contact.normal, motion.with_y(0.0) * (1.0 - contact.fraction));
        motion = if is_floor(&contact) {
            // A slope costs no speed, so that a run-up on a ramp reaches as far as any.
            level.with_y(-normal.dot(level) / normal.y)
        } else {
            let stopped = normal.with_y(0.0).normalize_or_zero().abs().round();
            kept *= 1.0 - stopped;
            level * kept
        };
    }
    Stride { body, kept, climbed: 0.0 }
}
