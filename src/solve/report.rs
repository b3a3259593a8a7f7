//! What the route finder has found.

use glam::Vec3;

use super::Limit;
use crate::map::{MarkerId, Region};
use crate::play::{Route, Trail};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// These controls have been replayed to the goal.
    CanBeFinished(Route),
    /// All that was tried failed. That is no proof.
    NoRoute,
    GaveUp(Limit),
    /// The map has no goal. Its other findings hold.
    NoGoal,
}

/// Nothing is called out of reach, or a trap, by a search that met a limit.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub verdict: Verdict,
    /// The limit that cut the search short, perhaps after the goal was reached.
    pub limit: Option<Limit>,
    /// The path of the route.
    pub trail: Trail,
    /// Each place where the feet came to rest, or else the surface above a swimmer.
    pub reach: Vec<Vec3>,
    /// Of those, the nearest to a goal that was not reached.
    pub furthest: Option<Vec3>,
    /// Pickups, keys, switches and checkpoints that were never touched.
    pub out_of_reach: Vec<MarkerId>,
    /// Checkpoints from which no route was found.
    pub dead_ends: Vec<MarkerId>,
    /// The floors of the places that a player can neither leave nor die in.
    pub pits: Vec<Region>,
    /// Gates whose far side can be reached while they are shut.
    pub bypassed: Vec<MarkerId>,
}
