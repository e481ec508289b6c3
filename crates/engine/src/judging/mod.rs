//! Runs solutions on cases and decides verdicts. It yields data, and prints nothing.

mod check;
mod diagnosis;
mod draw;
mod evaluate;
mod extremes;
mod growth;
pub mod mismatch;
mod mutate;
mod outcome;
mod profile;
mod referee;
mod rules;
mod runner;
mod stress;
mod suite;
mod suite_pool;

pub use check::{Depth, Finding, Soundness};
pub use growth::{Curve, Profile};
pub use mutate::{Hole, MutationScore};
pub use outcome::{CaseOutcome, Failure, Outcome, Usage, Verdict, serialize_id};
pub use referee::Referee;
pub use stress::{StressPlan, Stressed};
pub use suite::Suite;
pub use suite_pool::SuitePool;

use crate::language::Tools;

pub struct Judge {
    pub tools: Tools,
    /// How many solutions run at once.
    pub jobs: usize,
    /// Multiplies every time limit.
    pub time_scale: f64,
}

/// How one solution is taken through a suite.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// The remaining cases are skipped after this many timeouts.
    pub timeouts: usize,
    /// The remaining cases are skipped after any failure.
    pub fail_fast: bool,
    /// Whether visible and hidden cases get separate workers, so that nothing hidden can leak into a visible result.
    pub isolate_hidden: bool,
}

impl Default for Policy {
    fn default() -> Self {
        Self { timeouts: 1, fail_fast: false, isolate_hidden: false }
    }
}
