//! The time of day that a map is shown at.

use std::fmt;

const MINUTES_A_DAY: u16 = 24 * 60;

/// A whole minute from 00:00 to 23:59, so that it is stored exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeOfDay(u16);

impl Default for TimeOfDay {
    fn default() -> Self {
        Self(13 * 60)
    }
}

impl TimeOfDay {
    /// `None` from 24:00 on.
    pub fn from_minutes(minutes: u16) -> Option<Self> {
        (minutes < MINUTES_A_DAY).then_some(Self(minutes))
    }

    /// The nearest minute of the day. It does not wrap, so a slider stays at its end.
    pub fn from_hours(hours: f32) -> Self {
        Self(((hours * 60.0).round() as u16).min(MINUTES_A_DAY - 1))
    }

    /// Reads `HH:MM` or `H:MM`.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |digits: &str, shortest: usize| {
            let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
            digits.parse::<u16>().ok().filter(|_| plain && (shortest..=2).contains(&digits.len()))
        };
        let (hours, minutes) = text.split_once(':')?;
        let (hours, minutes) = (number(hours, 1)?, number(minutes, 2)?);
        Self::from_minutes(hours * 60 + minutes).filter(|_| minutes < 60)
    }

    /// Minutes after midnight.
    pub fn minutes(self) -> u16 {
        self.0
    }

    /// Hours after midnight.
    pub fn hours(self) -> f32 {
        f32::from(self.0) / 60.0
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}
