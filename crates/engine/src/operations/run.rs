//! Running and submitting, which differ in their cases and in what follows the verdict.

use super::batch::Batch;
use super::{Operation, Run, Submit};
use crate::import::pasted_input;
use crate::judging::Suite;
use crate::workspace::Solution;
use anyhow::{Result, bail};
use judge_model::problem::{Case, Problem};
use judge_model::support::text::did_you_mean;
use std::sync::Arc;

impl Operation<'_> {
    pub(super) fn run(&self, run: &Run) -> Result<()> {
        let mut solutions = self.select(&run.targets);
        if !solutions.is_empty() && !run.cases.is_empty() {
            check_case_names(&run.cases, &solutions)?;
            solutions.retain(|solution| solution.problem.visible_cases().any(|case| run.cases.contains(&case.name)));
        }
        let make_suite = |problem: &Arc<Problem>| self.suite_to_run(run, problem);
        let batch = Batch { solutions, make_suite: &make_suite, keep_going: run.keep_going, is_submission: false };
        self.judge_batch(&batch);
        Ok(())
    }

    pub(super) fn submit(&self, submit: &Submit) -> Result<()> {
        let solutions = self.select(&submit.targets);
        let make_suite = |problem: &Arc<Problem>| self.judge.confirmed_suite(problem, submit.seed);
        let batch = Batch { solutions, make_suite: &make_suite, keep_going: submit.keep_going, is_submission: true };
        self.judge_batch(&batch);
        Ok(())
    }

    fn suite_to_run(&self, run: &Run, problem: &Arc<Problem>) -> Result<Suite> {
        if let Some(text) = &run.input {
            let input = pasted_input(&problem.signature, text)?;
            let cases = vec![Case::unanswered("input", &input)];
            if !problem.knows_answers() {
                return Ok(Suite { cases, ..Suite::default() });
            }
            return self.judge.suite_of(problem, cases);
        }
        let is_wanted = |case: &&Case| run.cases.is_empty() || run.cases.contains(&case.name);
        self.judge.suite_of(problem, problem.visible_cases().filter(is_wanted).cloned().collect())
    }
}

/// Each name must be that of a visible case of at least one of the problems.
fn check_case_names(names: &[String], solutions: &[Solution]) -> Result<()> {
    let cases = solutions.iter().flat_map(|solution| solution.problem.visible_cases());
    let known: Vec<&str> = cases.map(|case| case.name.as_str()).collect();
    let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) else { return Ok(()) };
    let advice = did_you_mean(unknown, known);
    if advice.is_empty() {
        bail!("there is no visible case `{unknown}`; `judge run --verbose` lists them");
    }
    bail!("there is no visible case `{unknown}`{advice}")
}
