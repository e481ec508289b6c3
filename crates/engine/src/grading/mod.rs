//! Scores submissions. It yields a saved report that holds nothing of a hidden case, and prints nothing.

mod conceal;
mod merge;
mod plan;
mod score;
mod spool;

pub use merge::merge;
pub use plan::{Plan, ShardNumber};

use crate::concurrency::in_order;
use crate::judging::{Judge, Suite, SuitePool};
use crate::saved::{Class, Report, Shard, SolutionResult};
use crate::workspace::submission::SubmittedFile;
use anyhow::Result;
use judge_model::problem::Problem;
use judge_model::support::JudgeError;
use plan::Task;
use spool::Spool;
use std::collections::BTreeMap;
use std::sync::Mutex;

pub struct Grader<'a> {
    pub judge: &'a Judge,
    pub seed: u64,
    pub require_goal: bool,
    pub reveal_hidden: bool,
}

/// One file to judge, or one absent solution to count.
struct Step<'a> {
    task: &'a Task<'a>,
    file: Option<&'a SubmittedFile>,
}

impl Grader<'_> {
    /// What a error kept from being judged has no result, and so is never taken for a zero.
    /// `progress` hears how many steps are done, of how many.
    pub fn grade(
        &self,
        plan: &Plan,
        shard: Option<ShardNumber>,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<(Report, Vec<JudgeError>)> {
        let (tasks, digests) = (plan.tasks(shard), Mutex::new(BTreeMap::new()));
        let steps = steps(&tasks);
        let suites = SuitePool::for_tasks(steps.iter().map(|step| step.task.problem.id.as_str()));
        let (mut spool, mut errors, mut of_task, mut done) = (Spool::new()?, Vec::new(), Vec::new(), 0);
        let work = |step: &Step| {
            let problem = step.task.problem;
            let suite = suites.take(&problem.id, || {
                let suite = self.judge.full_suite(problem, self.seed)?;
                if let Some(mut digests) = shard.and(digests.lock().ok()) {
                    digests.insert(problem.id.clone(), digest_of_cases(problem, &suite));
                }
                Ok(suite)
            })?;
            self.score(step.task, step.file, &suite)
        };
        progress(0, steps.len());
        in_order(self.judge.jobs, &steps, work, |step, result| {
            of_task.push(result);
            if of_task.len() >= step.task.files.len() {
                match of_task.drain(..).collect::<Result<Vec<SolutionResult>>>() {
                    Ok(judged) => score::counting(step.task, judged).iter().for_each(|result| spool.push(result)),
                    Err(error) => errors.push(self.concealed_error(error.into())),
                }
            }
            done += 1;
            progress(done, steps.len());
        });
        let shard = shard.map(|ShardNumber { index, count }| Shard {
            index,
            count,
            options: self.digest_of_options(),
            files: plan.digest_of_files(),
            cases: digests.into_inner().unwrap_or_default(),
        });
        Ok((self.report(plan, spool.into_results()?, shard), errors))
    }

    fn report(&self, plan: &Plan, results: Vec<SolutionResult>, shard: Option<Shard>) -> Report {
        let class = Class { submissions: plan.names(), problems: plan.required.clone() };
        let sandbox = Some(self.judge.tools.sandbox.is_on());
        let mut report =
            Report { results, unmatched: plan.unmatched(), sandbox, class: Some(class), shard, ..Report::default() };
        report.sort_grades();
        report
    }

    /// The seed itself stays out of reports, because it would let their readers generate the hidden cases.
    fn digest_of_options(&self) -> String {
        digest([format!("{} {} {} {}", self.seed, self.require_goal, self.reveal_hidden, self.judge.time_scale)])
    }
}

fn steps<'a>(tasks: &'a [Task<'a>]) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for task in tasks {
        if task.files.is_empty() {
            steps.push(Step { task, file: None });
        }
        steps.extend(task.files.iter().map(|&file| Step { task, file: Some(file) }));
    }
    steps
}

fn digest_of_cases(problem: &Problem, suite: &Suite) -> String {
    let cases = suite.cases.iter().map(|case| format!("{} {} {}", case.weight, case.input, case.expected.join(" ")));
    digest(cases.chain([format!("{} {} {:?}", problem.limits.time_ms, problem.limits.memory_mb, problem.compare)]))
}

/// Enough to show that two shards disagree.
fn digest(parts: impl IntoIterator<Item = String>) -> String {
    let mut hasher = blake3::Hasher::new();
    for part in parts {
        hasher.update(part.as_bytes()).update(b"\0");
    }
    hasher.finalize().to_hex()[..16].into()
}
