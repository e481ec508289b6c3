//! `run` and `submit`: judge solutions, on the visible cases or on all.

use super::context::Context;
use super::output::{Output, OutputArgs};
use super::{add, console, history};
use crate::import::pasted_input;
use crate::judging::{Judge, Outcome, Policy, Suite, Verdict};
use crate::problem::{Case, Problem};
use crate::process::Sandbox;
use crate::support::parallel::in_order;
use crate::support::text::did_you_mean;
use crate::support::{Claim, Exit, Once};
use crate::workspace::{Selection, Solution, Workspace};
use anyhow::{Result, anyhow, bail};
use std::sync::Arc;

/// Which solutions a command is about.
#[derive(clap::Args)]
pub struct Targets {
    /// A problem, a solution file or a folder of them [default: the workspace's solutions]
    #[arg(value_name = "TARGET")]
    pub targets: Vec<String>,
    /// The problem that the files solve, if their names do not tell
    #[arg(short, long)]
    pub problem: Option<String>,
    /// Take the bundled solutions, and not yours
    #[arg(long)]
    pub reference: bool,
    /// Fail if a file in a folder matches no problem
    #[arg(long)]
    pub strict: bool,
}

impl Targets {
    /// Tells `output` what went wrong on the way.
    pub fn select(&self, context: &Context, workspace: &Workspace, output: &mut Output) -> Selection {
        if let Sandbox::Unavailable(why) = &context.judge.tools.sandbox {
            console::warn(&format!("solutions run without the sandbox: {why}"));
        }
        let mut selection = workspace
            .select(&self.targets, self.problem.as_deref(), self.reference)
            .unwrap_or_else(|error| Selection { troubles: vec![error.into()], ..Selection::default() });
        let unrelated = workspace
            .broken_files()
            .into_iter()
            .filter(|broken| !selection.troubles.iter().any(|trouble| trouble.message.contains(&broken.message)));
        unrelated.for_each(|broken| console::warn(&broken.message));
        selection.troubles.drain(..).for_each(|trouble| output.trouble(trouble));
        for path in selection.unmatched.iter().filter(|_| self.strict) {
            output.trouble(anyhow!("{path} matches no problem; rename it, or leave out --strict"));
        }
        selection
    }
}

/// Judge solutions on the visible cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge run                                  every solution in the workspace
  judge run game-of-life --case blinker      your solutions to one problem, on one case
  judge run life.rs --problem 289            any file, from any folder
  judge run two-sum --input 'nums = [3,3], target = 6'")]
pub struct RunArgs {
    #[command(flatten)]
    targets: Targets,
    /// Only the case of this name; repeat it for more
    #[arg(long = "case", value_name = "NAME")]
    cases: Vec<String>,
    /// Try this input, as LeetCode shows it, without saving it; - reads standard input
    #[arg(long, value_name = "TEXT", conflicts_with = "cases", allow_hyphen_values = true)]
    input: Option<String>,
    /// Go on after a timeout
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    output: OutputArgs,
}

/// Judge solutions on all cases, hidden and generated ones too, and record the result
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge submit game-of-life
  judge submit solutions/two_sum/mine.rs --seed 7    on other generated cases")]
pub struct SubmitArgs {
    #[command(flatten)]
    targets: Targets,
    /// Generate other cases than the usual ones
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
    seed: u64,
    /// Go on after a timeout
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    output: OutputArgs,
}

impl RunArgs {
    pub fn run(mut self, context: &Context) -> Result<Exit> {
        self.output.verbose |= self.input.is_some() || !self.cases.is_empty();
        let mut output = Output::new(&self.output);
        let mut selection = self.targets.select(context, &context.workspace()?, &mut output);
        if !selection.solutions.is_empty() {
            self.keep_those_with_cases(&mut selection.solutions)?;
        }
        let input = self.input.as_deref().map(add::input_text).transpose()?;
        let suite = |problem: &Arc<Problem>| match &input {
            Some(text) => context
                .judge
                .suite_of(problem, vec![Case::unanswered("input", &pasted_input(&problem.signature, text)?)]),
            None => {
                let wanted = |case: &&Case| {
                    if self.cases.is_empty() { !case.hidden } else { self.cases.contains(&case.name) && !case.hidden }
                };
                context.judge.suite_of(problem, problem.cases.iter().filter(wanted).cloned().collect())
            }
        };
        let session = Session { judge: &context.judge, keep_going: self.keep_going, checks_accepted: false };
        session.judge_all(&selection.solutions, suite, &mut output, |_, _| Ok(()));
        Ok(output.finish(selection.unmatched))
    }

    /// A name that no problem has is an error. A problem that has none of the names is passed over.
    fn keep_those_with_cases(&self, solutions: &mut Vec<Solution>) -> Result<()> {
        let visible = || {
            solutions
                .iter()
                .flat_map(|solution| &solution.problem.cases)
                .filter(|case| !case.hidden)
                .map(|case| &*case.name)
        };
        if let Some(unknown) = self.cases.iter().find(|name| !visible().any(|known| known == *name)) {
            let advice = Some(did_you_mean(unknown, visible())).filter(|advice| !advice.is_empty());
            bail!(
                "there is no visible case `{unknown}`{}",
                advice.unwrap_or("; `judge run --verbose` lists them".into())
            );
        }
        solutions.retain(|solution| {
            self.cases.is_empty()
                || solution.problem.cases.iter().any(|case| !case.hidden && self.cases.contains(&case.name))
        });
        Ok(())
    }
}

impl SubmitArgs {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (workspace, mut output) = (context.workspace()?, Output::new(&self.output));
        let selection = self.targets.select(context, &workspace, &mut output);
        let session = Session { judge: &context.judge, keep_going: self.keep_going, checks_accepted: true };
        session.judge_all(
            &selection.solutions,
            |problem| context.judge.full_suite(problem, self.seed),
            &mut output,
            |solution, outcome| history::record(&workspace, solution, outcome),
        );
        Ok(output.finish(selection.unmatched))
    }
}

struct Session<'a> {
    judge: &'a Judge,
    keep_going: bool,
    /// Whether accepted code is rerun with overflow checks too.
    checks_accepted: bool,
}

impl Session<'_> {
    /// `record` hears of each solution after its verdict is out.
    fn judge_all(
        &self,
        solutions: &[Solution],
        make_suite: impl Fn(&Arc<Problem>) -> Result<Suite> + Sync,
        output: &mut Output,
        mut record: impl FnMut(&Solution, &Outcome) -> Result<()>,
    ) {
        let mut tasks = Vec::new();
        for group in solutions.chunk_by(|a, b| a.problem.id == b.problem.id) {
            let suite: Arc<Once<Arc<Suite>>> = Arc::default();
            tasks.extend(
                group
                    .iter()
                    .enumerate()
                    .map(|(index, solution)| (solution, Claim::on(&suite), index + 1 == group.len())),
            );
        }
        // A second build would delay a lone solution's verdict, so its note comes afterwards.
        let note_comes_late = solutions.len() == 1;
        let mut waiting: Vec<(&Solution, Outcome)> = Vec::new();
        in_order(
            self.judge.jobs,
            &tasks,
            |(solution, shared, _)| -> Result<(Outcome, Option<Arc<Suite>>)> {
                let shared = shared.take();
                let suite = shared.get(|| make_suite(&solution.problem).map(Arc::new))?;
                let timeouts = if self.keep_going { usize::MAX } else { 1 };
                let mut outcome = self.judge.evaluate(solution, suite, Policy { timeouts, ..Policy::default() })?;
                self.judge.diagnose(solution, suite, &mut outcome)?;
                if !note_comes_late {
                    outcome.notes.extend(self.overflow_note(solution, suite, &outcome));
                }
                Ok((outcome, note_comes_late.then(|| suite.clone())))
            },
            |&(solution, _, is_last), judged| {
                let late_suite = judged.map_err(|error| output.trouble(error)).ok().and_then(|(outcome, suite)| {
                    waiting.push((solution, outcome));
                    suite
                });
                if is_last && !waiting.is_empty() {
                    let (judged, outcomes): (Vec<&Solution>, Vec<Outcome>) = waiting.drain(..).unzip();
                    output.outcomes(&outcomes);
                    let failures: Vec<_> = judged
                        .iter()
                        .zip(&outcomes)
                        .filter_map(|(solution, outcome)| record(solution, outcome).err())
                        .collect();
                    failures.into_iter().for_each(|error| output.trouble(error));
                    late_suite
                        .and_then(|suite| self.overflow_note(solution, &suite, &outcomes[0]))
                        .into_iter()
                        .for_each(|note| output.late_note(note));
                }
            },
        );
    }

    fn overflow_note(&self, solution: &Solution, suite: &Suite, outcome: &Outcome) -> Option<String> {
        let wanted =
            outcome.verdict != Verdict::Accepted || (self.checks_accepted && solution.source.bundled_path().is_none());
        // Advice that cannot be had is no reason to fail a command.
        wanted.then(|| self.judge.overflow_note(solution, suite, outcome).ok()).flatten().flatten()
    }
}
