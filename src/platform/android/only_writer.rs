//! A write that was given up may still come to life, and must not undo a later one.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

static BEING_WRITTEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

pub struct OnlyWriter(String);

impl OnlyWriter {
    /// `None` while someone else holds `place`.
    pub fn claim(place: &str) -> Option<Self> {
        let is_free =
            BEING_WRITTEN.lock().unwrap_or_else(PoisonError::into_inner).insert(place.into());
        is_free.then(|| Self(place.into()))
    }
}

impl Drop for OnlyWriter {
    fn drop(&mut self) {
        BEING_WRITTEN.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.0);
    }
}
