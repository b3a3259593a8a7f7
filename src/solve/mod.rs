//! The route finder: whether a level can be finished, and what a player can reach in it.
//!
//! Geometry only suggests moves. Each is then played in the real simulation, from the very state
//! that earlier moves left, so whatever is said to be reached has been.
//!
//! Invariants: a route has been replayed to the goal before it is given; the same map gives the
//! same report, since limits count work and not time.

mod agenda;
mod boarding;
mod budget;
mod columns;
mod faults;
mod finder;
mod flood;
mod leap;
mod pilot;
mod report;
mod search;
mod styles;
mod survey;
mod timing;
mod unvisited;
mod visits;
mod way;
mod world;

pub use budget::Limit;
pub use finder::{Finder, find};
pub use report::{Findings, Verdict};
