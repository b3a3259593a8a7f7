//! The pieces that a replay's steps are played in.

use std::path::PathBuf;

use super::script::Step;

/// What the player does in turn. A step becomes one or more of these.
pub enum Op {
    Step(Step),
    /// A gesture, once the app has settled and its places can be found.
    Gesture(Step),
    Settle {
        quiet: u32,
        saved: bool,
    },
    Await(PathBuf),
    AwaitSleep,
    Capture(PathBuf),
    AwaitCapture,
    Report(PathBuf),
    Answer(String),
    /// The rest of a run of random gestures.
    Stress,
}
