//! Controls that were recorded, tick by tick.

use std::fmt;
use std::str::FromStr;

use glam::Vec3;
use serde::Deserialize;

use super::Intent;

/// The controls of one tick, rounded so that a file holds them exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// East and south, in hundredths of the top speed.
    pub run: [i8; 2],
    pub jump: bool,
    pub dive: bool,
}

impl Input {
    pub fn running(run: Vec3) -> Self {
        let run = (run.clamp_length_max(1.0) * 100.0).round();
        Self { run: [run.x as i8, run.z as i8], ..Self::default() }
    }

    pub fn intent(self) -> Intent {
        let [east, south] = self.run.map(|part| f32::from(part) / 100.0);
        let run = Vec3::new(east, 0.0, south).clamp_length_max(1.0);
        Intent { run, jump: self.jump, dive: self.dive }
    }
}

/// The controls that take the character from a map's spawn to its goal, as `voxpad route` prints
/// them. Read one with [`str::parse`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// Each with the ticks that it is held for.
    steps: Vec<(u32, Input)>,
}

#[doc(hidden)]
impl Route {
    pub fn of(inputs: impl IntoIterator<Item = Input>) -> Self {
        let mut steps: Vec<(u32, Input)> = Vec::new();
        for input in inputs {
            match steps.last_mut() {
                Some((ticks, last)) if *last == input => *ticks += 1,
                _ => steps.push((1, input)),
            }
        }
        Self { steps }
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> + Send + Sync + use<> {
        let steps = self.steps.clone().into_iter();
        steps.flat_map(|(ticks, input)| std::iter::repeat_n(input, ticks as usize))
    }

    pub fn ticks(&self) -> u64 {
        self.steps.iter().map(|&(ticks, _)| u64::from(ticks)).sum()
    }
}

#[derive(Deserialize)]
#[serde(rename = "Step", deny_unknown_fields)]
struct StepEntry {
    ticks: u32,
    run: [i8; 2],
    #[serde(default)]
    jump: bool,
    #[serde(default)]
    dive: bool,
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "[")?;
        for &(ticks, Input { run: [east, south], jump, dive }) in &self.steps {
            let jump = if jump { ", jump: true" } else { "" };
            let dive = if dive { ", dive: true" } else { "" };
            writeln!(f, "    (ticks: {ticks}, run: ({east}, {south}){jump}{dive}),")?;
        }
        write!(f, "]")
    }
}

/// Why a text is no [`Route`]. It names the line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("not a route: {0}")]
pub struct RouteError(String);

impl FromStr for Route {
    type Err = RouteError;

    fn from_str(text: &str) -> Result<Self, RouteError> {
        let steps: Vec<StepEntry> =
            ron::from_str(text).map_err(|error| RouteError(error.to_string()))?;
        let step = |StepEntry { ticks, run, jump, dive }| (ticks, Input { run, jump, dive });
        Ok(Self { steps: steps.into_iter().map(step).collect() })
    }
}
