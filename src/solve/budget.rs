//! How much a search may take.

use std::task::Poll;

/// What a search ran out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Memory,
}

impl Limit {
    /// Hours of play that may be simulated. Surveying is counted as the ticks that take as long.
    pub const HOURS: u64 = 40;
    pub const MEGABYTES: usize = 128;
    pub(super) const TICKS: u64 = Self::HOURS * 3600 * crate::play::TICK_RATE as u64;
}

/// Ticks of work between two pauses: a few milliseconds.
pub const SLICE: u64 = 2000;

/// Hands control back to whoever polls the search, once.
pub async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await
}
