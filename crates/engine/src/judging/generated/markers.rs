//! The part of the sweep that is made for one solution, from the literals in its source.

use super::sweep::Sweeper;
use crate::judging::Referee;
use anyhow::Result;
use judge_model::inputs::{Marker, markers_in, with_marker};
use judge_model::problem::Case;
use judge_runtime::Random;

/// The rest of the sweep is full of numbers up to this.
const COMMONPLACE: u64 = 5;
const INPUTS_A_MARKER: usize = 25;
/// Planting a hash takes a search, so it gets few tries.
const TRIES_A_HASH: usize = 6;
const PARENTS: usize = 300;

impl Referee<'_> {
    /// The same source and the same sweep give the same cases.
    pub(in crate::judging) fn cases_with_markers(&mut self, source: &str, sweep: &Case) -> Result<Vec<Case>> {
        let mut markers = markers_in(source);
        markers.retain(|marker| !matches!(marker, Marker::Number(number) if number.unsigned_abs() <= COMMONPLACE));
        if markers.is_empty() {
            return Ok(Vec::new());
        }
        let (hashes, values): (Vec<Marker>, Vec<Marker>) =
            markers.into_iter().partition(|marker| matches!(marker, Marker::Hash { .. }));
        let problem = self.problem;
        let mut sweeper =
            Sweeper::new(self, Random::new(sweep.members.iter().map(|member| member.input.len() as u64).sum()));
        for member in sweep.members.iter().step_by(sweep.members.len().div_ceil(PARENTS)) {
            sweeper.add_parent(member);
        }
        for (markers, inputs_each, tries) in [(values, INPUTS_A_MARKER, 2), (hashes, TRIES_A_HASH, 1)] {
            let quota = (markers.len() * inputs_each).min(problem.sweep / 6);
            let mut turns = markers.iter().cycle();
            sweeper.add_varied(quota, tries, |parent, random| {
                with_marker(&problem.constraints, parent, turns.next()?, random)
            })?;
        }
        Ok(sweeper.rows.into_iter().map(|row| row.case).filter(|case| !case.expected.is_empty()).collect())
    }
}
