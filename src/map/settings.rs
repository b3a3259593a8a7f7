//! A map's settings: all that it holds besides its bounds, cells, block types and markers.
//!
//! They are listed once, here. Comparing, resizing, editing, undoing and autosaving follow from the
//! list, and each file format takes the struct apart, so the compiler asks it about a new field.

use std::sync::Arc;

use super::{LinkedCopies, MapProperties, Prefabs, Renames, Sea, Terrain, TimeOfDay, Tuning};

/// Declares the settings, and beside them an edit that may set each.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $value:ty,)*) => {
        /// The default is what a map has when its file does not say.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct MapSettings {
            $($(#[$doc])* pub $name: $value,)*
        }

        /// New values for some of the settings.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub(super) struct SettingsEdit {
            $(pub $name: Option<$value>,)*
        }

        impl SettingsEdit {
            pub fn of_all(settings: MapSettings) -> Self {
                Self { $($name: Some(settings.$name),)* }
            }

            /// Gives the inverse, which holds only the settings that really changed.
            pub fn apply(&self, settings: &mut MapSettings) -> Self {
                Self { $($name: exchange(&mut settings.$name, &self.$name),)* }
            }
        }
    };
}

// A map is cloned for every preview and every snapshot, so anything large goes in an `Arc`.
settings! {
    /// The time of day that the map is shown at.
    time: TimeOfDay,
    /// What its land was generated from.
    terrain: Option<Terrain>,
    sea: Option<Arc<Sea>>,
    /// The character that the level is built for.
    character: Tuning,
    properties: MapProperties,
    prefabs: Prefabs,
    copies: LinkedCopies,
    /// Those of its project that it has followed. `None` for a map that is in no project.
    renames: Option<Renames>,
}

/// Puts `new` in `place`, and gives the old value if that changed anything.
pub(super) fn exchange<T: Clone + PartialEq>(place: &mut T, new: &Option<T>) -> Option<T> {
    let new = new.as_ref().filter(|&new| new != place)?;
    Some(std::mem::replace(place, new.clone()))
}
