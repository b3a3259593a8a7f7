//! Moves the entities of `float` markers with the sea.
//!
//! Such an entity stands at the middle of its hull.

mod motion;

use bevy::prelude::*;

#[cfg(feature = "avian")]
pub(super) use motion::Mover;
pub(super) use motion::{Afloat, drift};

use super::sea::FollowSeas;
use super::{FollowMaps, markers};

pub(super) fn plugin(app: &mut App) {
    let order = (motion::launch, motion::drift).chain().after(markers::update).after(FollowSeas);
    app.add_systems(PostUpdate, order.in_set(FollowMaps));
}
