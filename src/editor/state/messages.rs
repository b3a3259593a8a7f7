//! What the app has to say: a toast that goes by itself, and errors that stay until dismissed.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::Action;

pub struct Toast {
    pub text: String,
    /// A button's label, and what it does.
    pub offer: Option<(&'static str, Action)>,
    /// Set by the first frame that shows it.
    pub until: Option<Duration>,
}

impl Toast {
    pub fn lifetime(&self) -> Duration {
        Duration::from_millis(if self.offer.is_some() { 7000 } else { 1800 })
    }
}

#[derive(Resource, Default)]
pub struct Messages {
    pub toast: Option<Toast>,
    /// Oldest first.
    pub errors: VecDeque<String>,
    /// Why a storage that writes in the background is failing.
    pub storage_trouble: Option<String>,
}

impl Messages {
    pub fn toast(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast { text: text.into(), offer: None, until: None });
    }

    pub fn offer(&mut self, text: impl Into<String>, label: &'static str, action: Action) {
        self.toast = Some(Toast { text: text.into(), offer: Some((label, action)), until: None });
    }

    pub fn error(&mut self, text: impl Into<String>) {
        let text = text.into();
        warn!("{text}");
        if !self.errors.contains(&text) {
            self.errors.push_back(text);
        }
    }
}
