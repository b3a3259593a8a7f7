//! The system that the app runs on, and the maps kept there.

use std::sync::mpsc::Receiver;

use bevy::prelude::*;

use super::Prompt;
use crate::platform::{Host, HostEvent, Insets, Outbox};
use crate::store::{Library, MapKey};

#[derive(Resource, Clone)]
pub struct Maps(pub Library);

/// What the system was last asked, and has yet to answer.
#[derive(Clone, Debug)]
pub enum Request {
    /// A file to copy into the gallery.
    Import,
    /// A file to edit where it is.
    OpenFile,
    Stamp,
    TileSheet,
    /// For this map of the library, and for the `OpenMap` with this id, as far as there are such.
    Send {
        key: Option<MapKey>,
        open_id: Option<u64>,
    },
    Text(Prompt),
}

/// Not `Send`: hosts are called on the main thread.
pub struct System {
    pub host: Box<dyn Host>,
    pub events: Receiver<HostEvent>,
    /// For news that the window gets in the host's place, such as a dropped file.
    pub outbox: Outbox,
    pub request: Option<Request>,
    /// A replay's notch and home bar.
    pub simulated_insets: Option<Insets>,
}

impl System {
    /// Whether picked files have paths, so that they can be edited where they are.
    pub const EDITS_IN_PLACE: bool =
        !cfg!(any(target_os = "android", target_os = "ios", target_arch = "wasm32"));

    pub fn insets(&self) -> Insets {
        self.simulated_insets.unwrap_or_else(|| self.host.safe_area())
    }
}
