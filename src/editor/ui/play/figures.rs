//! A run's time and score, as they are shown.

use crate::play::{Playthrough, TriggerKind};
use crate::text::Text;

/// Minutes, seconds and tenths.
pub fn time(session: &Playthrough) -> Text {
    let tenths = (session.timer() * 10.0) as u64;
    Text::verbatim(format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10))
}

/// What has been collected, out of all; `None` on a map with no pickups.
pub fn score(session: &Playthrough) -> Option<Text> {
    let (collected, all) = session.score();
    let short = |worth: f64| match worth.abs() {
        ..100_000.0 => ((worth * 100.0).round() / 100.0).to_string(),
        _ => format!("{worth:.1e}"),
    };
    let mut kinds = session.course().triggers.iter().map(|it| &it.kind);
    kinds
        .any(|it| matches!(it, TriggerKind::Pickup { .. }))
        .then(|| Text::verbatim(format!("{} / {}", short(collected), short(all))))
}
