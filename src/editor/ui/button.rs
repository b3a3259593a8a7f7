//! How a button looks. The kit draws it.

use bevy_egui::egui::Color32;

use super::theme;

/// What a button shows.
#[derive(Clone, Copy)]
pub(super) enum Face<'a> {
    Icon(&'a str),
    Word,
    IconOverWord(&'a str),
    IconBesideWord(&'a str),
}

#[derive(Clone, Copy)]
pub struct Button<'a> {
    pub(super) label: &'a str,
    /// In a replay. It is the label, unless that would not tell it from others.
    pub(super) name: &'a str,
    pub(super) face: Face<'a>,
    pub(super) fill: Color32,
    pub(super) ink: Color32,
    pub(super) selected: bool,
    pub(super) enabled: bool,
}

impl<'a> Button<'a> {
    pub fn word(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            face: Face::Word,
            fill: Color32::TRANSPARENT,
            ink: theme::TEXT,
            selected: false,
            enabled: true,
        }
    }

    pub fn icon(icon: &'a str, label: &'a str) -> Self {
        Self { face: Face::Icon(icon), ..Self::word(label) }
    }

    pub fn stacked(icon: &'a str, label: &'a str) -> Self {
        Self { face: Face::IconOverWord(icon), ..Self::word(label) }
    }

    pub fn wide(icon: &'a str, label: &'a str) -> Self {
        Self { face: Face::IconBesideWord(icon), ..Self::word(label) }
    }

    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// Marks it as switched on, and leaves its look alone.
    pub fn on(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub fn fill(self, fill: Color32) -> Self {
        Self { fill, ..self }
    }

    pub fn ink(self, ink: Color32) -> Self {
        Self { ink, ..self }
    }

    /// The one thing that a screen most wants pressed.
    pub fn primary(self) -> Self {
        self.fill(theme::ACCENT).ink(theme::BACKGROUND)
    }

    /// Solid in `color` while it is the chosen one.
    pub fn selected(self, selected: bool, color: Color32) -> Self {
        if selected { Self { selected, ..self.fill(color).ink(theme::BACKGROUND) } } else { self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled {
            self
        } else {
            Self { enabled, ..self.fill(self.fill.gamma_multiply(0.25)).ink(theme::DISABLED) }
        }
    }
}
