//! Scores submissions. It yields a saved report that holds nothing of a hidden case, and prints nothing.
//!
//! `plan` says what there is to judge, `score` judges one file, and `conceal` takes the secrets out of its outcome.
//! `groups` pays for groups of cases, of the kinds that `kinds` tells apart, and `counting` chooses among several files.
//! `trust` checks the setup beforehand. Afterwards, `merge` joins shards, and `update` puts a regrade into a report.

mod conceal;
mod counting;
mod digest;
mod groups;
mod kinds;
mod merge;
mod plan;
mod score;
mod shard;
mod spool;
pub mod trust;
mod update;

pub use merge::{NamedReport, merge};
pub use plan::Plan;
pub use shard::ShardNumber;
pub use update::{Earlier, Regrade};

use crate::concurrency::in_order;
use crate::course::{Assignment, Export};
use crate::judging::{Judge, SuitePool};
use crate::saved::{Class, Report, Shard, SolutionResult};
use crate::workspace::contents::SubmittedFile;
use anyhow::Result;
use judge_model::problem::Problem;
use judge_model::support::JudgeError;
use plan::Task;
use score::Exam;
use spool::Spool;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

pub struct Grader<'a> {
    pub judge: &'a Judge,
    /// None to score each problem out of 100, by its cases.
    pub assignment: Option<&'a Assignment>,
    /// None if the submissions were named one by one.
    pub export: Option<&'a Export>,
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
        let exams = SuitePool::for_tasks(steps.iter().map(|step| step.task.problem.id.as_str()));
        let case_digests = Mutex::new(CaseDigests::new());
        let judge_step = |step: &Step| {
            let problem = step.task.problem;
            let exam = exams.take(&problem.id, || self.make_exam(problem, &case_digests))?;
            self.score(step.task, step.file, &exam)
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
                match self.result_that_counts(step.task, std::mem::take(&mut results_of_task)) {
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
    fn make_exam(&self, problem: &Arc<Problem>, case_digests: &Mutex<CaseDigests>) -> Result<Exam> {
        let suite = self.judge.without_doubtful_cases(problem, self.judge.confirmed_suite(problem, self.seed)?);
        if self.shard.is_some() {
            let digest = digest::of_cases(problem, &suite);
            case_digests.lock().unwrap_or_else(PoisonError::into_inner).insert(problem.id.clone(), digest);
        }
        self.exam(problem, suite)
    }

    fn report(&self, plan: &Plan, results: Vec<SolutionResult>, case_digests: CaseDigests) -> Report {
        let mut report = Report {
            results,
            unmatched: plan.unmatched(),
            passed_over: plan.passed_over(),
            sandbox: Some(self.judge.tools.sandbox.is_on()),
            class: Some(self.class(plan)),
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

    fn class(&self, plan: &Plan) -> Class {
        let submissions = plan.names();
        let problems = match self.assignment {
            Some(assignment) => assignment.problems.iter().map(|assigned| assigned.problem.id.clone()).collect(),
            None => plan.required.clone(),
        };
        let mut known = self.export.map(|export| export.class.clone()).unwrap_or_default();
        known.students.retain(|student| submissions.binary_search(&student.submission).is_ok());
        let boards = plan.problems.iter().filter(|problem| problem.answer_may_be_board());
        Class {
            submissions,
            problems,
            assignment: self.assignment.map(|assignment| digest::summary_of(assignment, self.require_goal)),
            known,
            boards: boards.map(|problem| problem.id.clone()).collect(),
        }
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
