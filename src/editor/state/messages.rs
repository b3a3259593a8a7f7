//! What the app has to say: a toast that goes by itself, and errors that stay until dismissed.

use std::collections::VecDeque;
use std::fmt::Display;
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
    /// What an import or an export could not carry over.
    pub note: Option<String>,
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

    pub fn note(&mut self, lines: &[String]) {
        let sentences: Vec<_> = lines.iter().map(|line| sentence(line)).collect();
        self.note = (!lines.is_empty()).then(|| sentences.join(" "));
    }

    pub fn errors_of(&mut self, heading: &str, problems: &[String]) {
        if !problems.is_empty() {
            self.error(format!("{heading}: {}", problems.join("; ")));
        }
    }

    pub fn could_not(&mut self, verb: &str, cause: impl Display) {
        self.error(format!("Could not {verb}: {cause}"));
    }

    pub fn error(&mut self, text: impl Into<String>) {
        let text = text.into();
        warn!("{text}");
        if !self.errors.contains(&text) {
            self.errors.push_back(text);
        }
    }
}

/// With a capital, and a full stop.
pub fn sentence(words: &str) -> String {
    let mut letters = words.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
