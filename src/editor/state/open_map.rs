//! The map that is being edited. The resource exists only while there is one.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::platform::Destination;
use crate::store::{MapKey, SaveStatus};
use crate::tools::{Camera, Controller, ToolOptions};

#[derive(Resource)]
pub struct OpenMap {
    /// Tells it from the maps that were open before it.
    pub id: u64,
    pub controller: Controller,
    pub name: String,
    /// `None` for a file that is edited in place.
    pub key: Option<MapKey>,
    pub destination: Option<Destination>,
    pub status: SaveStatus,
    pub leaving: bool,
    /// Whether its file is being read again, to replace it.
    pub reloading: bool,
}

impl OpenMap {
    /// False while an edit would come too late to be kept.
    pub fn takes_edits(&self) -> bool {
        !self.leaving && !self.reloading
    }

    pub fn view(&self) -> View {
        View {
            version: 1,
            camera: Some(*self.controller.camera()),
            options: self.controller.options().clone(),
        }
    }
}

/// What is kept with a map so that it opens as it was left. It is stored: add only optional fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    version: u32,
    pub camera: Option<Camera>,
    pub options: ToolOptions,
}

impl View {
    /// A view that cannot be read is no loss: the map opens framed.
    pub fn from_text(text: &str) -> Self {
        let view: Self = ron::from_str(text).unwrap_or_default();
        Self { camera: view.camera.filter(Camera::is_sound), ..view }
    }

    pub fn to_text(&self) -> String {
        ron::to_string(self).unwrap_or_default()
    }
}
