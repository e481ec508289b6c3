//! Runs solutions on cases and decides verdicts. It yields data, and prints nothing.
//!
//! Start at `evaluate.rs`: a `Runner` gets a solution's reply to each case of a `Suite`, a `Referee` rules on it, and
//! the result is an `Outcome`. Stress, profile, check and mutate are built from the same parts.

mod check;
mod contradiction;
mod cycle;
mod diagnosis;
mod doubts;
mod draft;
mod draw;
mod evaluate;
mod extremes;
mod generated;
mod growing_inputs;
mod growth;
mod growth_note;
#[cfg(test)]
mod growth_tests;
pub mod mismatch;
#[cfg(test)]
mod mismatch_tests;
mod mutate;
mod oracle;
mod outcome;
mod patience;
mod probe;
mod profile;
mod referee;
mod round_trip;
mod rules;
mod ruling;
mod runner;
mod shipped;
mod shrink;
mod stress;
mod suite;
mod suite_pool;
mod sweeping;
#[cfg(test)]
mod test_problems;
mod wrong_type;

pub use check::{Depth, Finding, Soundness};
pub use growth::{Curve, Profile};
pub use mutate::{Hole, MutationScore};
pub use outcome::{CaseOutcome, Failure, Outcome, Usage, Verdict};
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

impl Judge {
    /// For work on the side, which its `tools.cancel` can call off without ending this judge's.
    pub fn branch(&self) -> Self {
        let Tools { cache, sandbox, catalogue, cancel, .. } = &self.tools;
        Self { tools: Tools::new(cache.clone(), sandbox.clone(), catalogue.clone(), cancel.branch()), ..*self }
    }
}

/// How one solution is taken through a suite.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    /// The remaining cases are skipped after this many timeouts. Other costly failures count as timeouts after a few.
    pub timeouts: usize,
    /// The remaining cases are skipped after any failure.
    pub fail_fast: bool,
    /// Whether visible and hidden cases get separate workers, so that nothing hidden can leak into a visible result.
    pub isolate_hidden: bool,
    /// Whether a second core is free for this solution.
    pub has_spare_core: bool,
}

impl Policy {
    const UNTIL_FAILURE: Self = Self { timeouts: 1, fail_fast: true, isolate_hidden: false, has_spare_core: false };
}

impl Default for Policy {
    fn default() -> Self {
        Self { timeouts: 1, fail_fast: false, isolate_hidden: false, has_spare_core: false }
    }
}
