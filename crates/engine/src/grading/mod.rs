//! Scores submissions. It yields a saved report that holds nothing of a hidden case, and prints nothing.
//!
//! `plan` says what there is to judge, `score` judges one file, and `conceal` takes the secrets out of its outcome.
//! `trust` checks the setup beforehand, and `merge` joins the reports of shards afterwards.

mod conceal;
mod digest;
mod merge;
mod plan;
mod score;
mod shard;
mod spool;
pub mod trust;

pub use merge::{NamedReport, merge};
pub use plan::Plan;
pub use shard::ShardNumber;

use crate::concurrency::in_order;
use crate::judging::{Judge, Suite, SuitePool};
use crate::saved::{Class, Report, Shard, SolutionResult};
use crate::workspace::contents::SubmittedFile;
use anyhow::Result;
use judge_model::problem::Problem;
use judge_model::support::JudgeError;
use plan::Task;
use spool::Spool;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

pub struct Grader<'a> {
    pub judge: &'a Judge,
    pub seed: u64,
    pub require_goal: bool,
    pub reveal_hidden: bool,
    /// None to grade the whole class.
    pub shard: Option<ShardNumber>,
}

pub struct Graded {
    pub report: Report,
    /// What an error kept from being judged has no result in the report, and so is never taken for a zero.
    pub errors: Vec<JudgeError>,
}

/// One file to judge, or one absent solution to count.
struct Step<'a> {
    task: &'a Task<'a>,
    file: Option<&'a SubmittedFile>,
}

/// The digest of each problem's cases, by its id.
type CaseDigests = BTreeMap<String, String>;

impl Grader<'_> {
    /// `progress` hears how many steps are done, of how many.
    pub fn grade(&self, plan: &Plan, mut progress: impl FnMut(usize, usize)) -> Result<Graded> {
        let tasks = plan.tasks(self.shard);
        let steps = steps(&tasks);
        let suites = SuitePool::for_tasks(steps.iter().map(|step| step.task.problem.id.as_str()));
        let case_digests = Mutex::new(CaseDigests::new());
        let judge_step = |step: &Step| {
            let problem = step.task.problem;
            let suite = suites.take(&problem.id, || self.make_suite(problem, &case_digests))?;
            self.score(step.task, step.file, &suite)
        };

        let mut spool = Spool::new()?;
        let mut errors = Vec::new();
        let mut results_of_task = Vec::new();
        let mut done = 0;
        progress(done, steps.len());
        in_order(self.judge.jobs, &steps, judge_step, |step, result| {
            results_of_task.push(result);
            let task_is_done = results_of_task.len() >= step.task.files.len();
            if task_is_done {
                match score::result_that_counts(step.task, std::mem::take(&mut results_of_task)) {
                    Ok(result) => spool.push(&result),
                    Err(error) => errors.push(self.conceal_error(error.into())),
                }
            }
            done += 1;
            progress(done, steps.len());
        });

        let case_digests = case_digests.into_inner().unwrap_or_else(PoisonError::into_inner);
        let report = self.report(plan, spool.into_results()?, case_digests);
        Ok(Graded { report, errors })
    }

    /// A shard also records a digest of the cases, for `merge` to compare.
    fn make_suite(&self, problem: &Arc<Problem>, case_digests: &Mutex<CaseDigests>) -> Result<Suite> {
        let suite = self.judge.confirmed_suite(problem, self.seed)?;
        if self.shard.is_some() {
            let digest = digest::of_cases(problem, &suite);
            case_digests.lock().unwrap_or_else(PoisonError::into_inner).insert(problem.id.clone(), digest);
        }
        Ok(suite)
    }

    fn report(&self, plan: &Plan, results: Vec<SolutionResult>, case_digests: CaseDigests) -> Report {
        let mut report = Report {
            results,
            unmatched: plan.unmatched(),
            passed_over: plan.passed_over(),
            sandbox: Some(self.judge.tools.sandbox.is_on()),
            class: Some(Class { submissions: plan.names(), problems: plan.required.clone() }),
            ..Report::default()
        };
        if let Some(ShardNumber { index, count }) = self.shard {
            let options = digest::of_options(self);
            let files = digest::of_files(plan);
            report.shard = Some(Shard { index, count, options, files, cases: case_digests });
        }
        report.sort_grades();
        report
    }
}

/// Every task has at least one step, and a task's steps stand together.
fn steps<'a>(tasks: &'a [Task<'a>]) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for task in tasks {
        if task.files.is_empty() {
            steps.push(Step { task, file: None });
        }
        for file in &task.files {
            steps.push(Step { task, file: Some(file) });
        }
    }
    steps
}
