//! `grade`: score a class's untrusted solutions.

mod inputs;

pub use inputs::folder_with_problems;

use super::console::{self, ProgressBar};
use super::context::Context;
use super::merge::read_report;
use super::output::OutputArgs;
use crate::report::describe;
use crate::report::files::{Kind, moodle};
use anyhow::{Result, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use judge_engine::course::{Assignment, Clues, Export, Layout, Roster, is_zip};
use judge_engine::grading::{Earlier, Graded, Grader, Plan, Regrade, ShardNumber, trust};
use judge_engine::workspace::submission::Submission;
use judge_engine::workspace::{Detail, Workspace, strict_errors};
use judge_model::problem::{Problem, name_key};
use judge_model::support::text::counted;
use judge_model::support::{Exit, JudgeError, files};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How often a log, which cannot redraw a line, hears of progress.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Mark a class's solutions, in the sandbox
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge grade --assignment hw1.json submissions.zip --report canvas=gradebook.csv --report feedback=feedback
  judge grade --assignment hw1.json submissions.zip --update grades.json --only game-of-life
  judge grade students/* --require game-of-life,130 --report csv=grades.csv
  judge grade . --format github                                  one repository, in CI
  judge grade students/* --shard 2/4 --report json=2.json        a quarter, for `judge merge`")]
pub struct Args {
    /// An LMS's export, as a zip or a folder; or each student's folder or solution file
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    /// The problems, their points and the marking
    #[arg(long, value_name = "FILE", conflicts_with_all = ["require", "list"])]
    assignment: Option<PathBuf>,
    /// A CSV file of the class, so that those who sent nothing get a row
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Read the submissions in this layout [default: the one that they seem to have]
    #[arg(long, value_parser = PossibleValuesParser::new(Layout::ALL.map(Layout::name)).try_map(layout_called))]
    layout: Option<Layout>,
    /// Grade only this problem, or the student with this name or id; it can be repeated
    #[arg(long, value_name = "NAME", requires = "assignment")]
    only: Vec<String>,
    /// Put the new results in this JSON report, and keep its others
    #[arg(long, value_name = "REPORT", requires = "assignment", conflicts_with = "shard")]
    update: Option<PathBuf>,
    /// With no assignment file, the problems to solve [default: every one that any submission attempts]
    #[arg(long, value_name = "PROBLEM,...", value_delimiter = ',')]
    require: Vec<String>,
    /// Require every problem on this list
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// Take points from a solution that is measured to miss the problem's complexity goal
    #[arg(long)]
    require_goal: bool,
    /// Generate other cases than the usual ones; keep the number from the class
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Do only part I of N, for `judge merge` to join
    #[arg(long, value_name = "I/N")]
    shard: Option<ShardNumber>,
    /// Show the inputs, answers, prints and messages of hidden and generated cases
    #[arg(long)]
    reveal_hidden: bool,
    /// Fail if a file matches no problem, or may be a solution or a case and is not used
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    output: OutputArgs,
}

fn layout_called(name: String) -> Result<Layout, &'static str> {
    Layout::ALL.into_iter().find(|layout| layout.name() == name).ok_or("there is no such layout")
}

impl Args {
    pub fn run(mut self, context: &Context) -> Result<Exit> {
        let judge = &context.judge();
        for input in self.assignment.iter().chain(&self.roster) {
            self.output.check_spares(input)?;
        }
        let workspace = inputs::open_workspace(context, &self.submissions, self.assignment.as_deref())?;
        let assignment = self.assignment.as_ref().map(|path| Assignment::read(path, &workspace)).transpose()?;
        let assignment = assignment.as_ref();
        let problems = self.problems(assignment, &workspace)?;
        let earlier = self.earlier_report(assignment)?;

        let export = self.export(&problems, assignment, earlier.as_ref(), &workspace)?;
        let named;
        let (submissions, strays) = match &export {
            Some(export) => (&export.submissions, &export.strays),
            None => {
                named = inputs::named_submissions(&self.submissions)?;
                (&named.0, &named.1)
            }
        };
        submissions.iter().for_each(inputs::warn_if_unread);
        trust::check_sandbox(judge, &workspace, submissions)?;
        let mut plan = Plan::new(&workspace, submissions, problems, assignment, judge.jobs);
        let regrade = match assignment.zip(export.as_ref()) {
            Some((assignment, export)) => Some(self.narrow(&mut plan, assignment, export, &workspace, earlier)?),
            None => None,
        };
        announce(&plan, &workspace, submissions);

        let Self { require_goal, reveal_hidden, shard, .. } = self;
        let seed = self.seed.or(assignment.map(|assignment| assignment.seed)).unwrap_or(0);
        let grader = Grader { judge, assignment, export: export.as_ref(), seed, require_goal, reveal_hidden, shard };
        let mut graded = grader.grade(&plan, progress())?;
        graded.report.passed_over.extend_from_slice(strays);
        let mut errors = self.all_errors(&workspace, &plan, &graded);
        if let Some(regrade) = regrade {
            regrade.complete(&mut graded.report, &mut errors)?;
        }
        if let Some(path) = &self.update {
            self.output.add_report(Kind::Json, path);
        }

        let shard_is_empty = graded.report.results.is_empty() && errors.is_empty();
        let exit = self.output.show_and_deliver(graded.report, errors);
        if shard_is_empty && exit != Exit::MachineError {
            // This stays out of the report, which still merges with those of the other shards.
            bail!("nothing to judge: this shard is empty; use fewer shards");
        }
        Ok(exit)
    }

    fn problems(&self, assignment: Option<&Assignment>, workspace: &Workspace) -> Result<Vec<Arc<Problem>>> {
        if let Some(assignment) = assignment {
            return Ok(assignment.problems.iter().map(|assigned| assigned.problem.clone()).collect());
        }
        let mut problems = Vec::new();
        for name in &self.require {
            problems.push(workspace.problem(name.trim())?);
        }
        if let Some(list) = &self.list {
            problems.extend(workspace.problems_on_list(list)?);
        }
        Ok(problems)
    }

    fn earlier_report(&self, assignment: Option<&Assignment>) -> Result<Option<Earlier>> {
        let Some((path, assignment)) = self.update.as_ref().zip(assignment) else { return Ok(None) };
        Ok(Some(Earlier::new(read_report(path)?, assignment)?))
    }

    /// Leaves in the plan what `--only` and `--update` ask for.
    fn narrow(
        &self,
        plan: &mut Plan,
        assignment: &Assignment,
        export: &Export,
        workspace: &Workspace,
        earlier: Option<Earlier>,
    ) -> Result<Regrade> {
        let regrade = Regrade::of(&self.only, assignment, &export.class.students, workspace, earlier)?;
        let wants_gradebook = self.output.has_report(Kind::Canvas) || self.output.has_report(Kind::Moodle);
        ensure!(
            !wants_gradebook || regrade.gives_totals(assignment),
            "a gradebook needs the marks of every problem; add --update REPORT, or leave out --only"
        );
        regrade.narrow(plan, assignment, self.require_goal)?;
        Ok(regrade)
    }

    /// None if nothing asks for an export, and each argument is one submission whatever it holds.
    fn export(
        &self,
        problems: &[Arc<Problem>],
        assignment: Option<&Assignment>,
        earlier: Option<&Earlier>,
        workspace: &Workspace,
    ) -> Result<Option<Export>> {
        let is_one_zip = matches!(&self.submissions[..], [path] if is_zip(path) && path.is_file());
        if assignment.is_none() && self.roster.is_none() && self.layout.is_none() && !is_one_zip {
            return Ok(None);
        }
        let title = assignment.map_or("", |assignment| &assignment.title);
        let roster = self.roster.as_ref().map(|path| Roster::read(path, title)).transpose()?;
        let functions = if problems.is_empty() {
            workspace.entries().map(|entry| entry.function_key.clone()).collect()
        } else {
            problems.iter().map(|problem| name_key(problem.signature.entry())).collect()
        };
        let due = assignment.and_then(|assignment| assignment.due);
        let (layout, roster, earlier) = (self.layout, roster.as_ref(), earlier.map(Earlier::class));
        let clues = Clues { layout, functions, due, roster, earlier, named: &self.only };
        let export = Export::open(&self.submissions, &clues)?;
        inputs::announce_export(&export, due.is_some());

        // Grading takes minutes, so what would spoil the worksheet is said beforehand.
        if self.output.has_report(Kind::Moodle) && earlier.is_none() {
            moodle::check_is_possible(Some(export.layout), &export.class.students)?;
        }
        if let Some(assignment) = assignment
            && let Some(maximum) = moodle::other_maximum(&export.class.students, assignment.points())
        {
            let points = assignment.points();
            console::warn(&format!(
                "Moodle's maximum grade is {maximum}, and the assignment has {points} points; change one"
            ));
        }
        Ok(Some(export))
    }

    fn all_errors(&self, workspace: &Workspace, plan: &Plan, graded: &Graded) -> Vec<JudgeError> {
        let mut errors = plan.errors.clone();
        errors.extend_from_slice(&graded.errors);
        if plan.required.is_empty() {
            errors.push(anyhow!("nothing to judge: no file matches a problem; name some with --require").into());
        }
        if self.strict {
            errors.extend(workspace.broken_files());
            errors.extend(strict_errors(&graded.report.unmatched, &graded.report.passed_over));
        }
        errors
    }
}

/// Says what is about to be graded, after any warnings about it.
fn announce(plan: &Plan, workspace: &Workspace, submissions: &[Submission]) {
    for broken in workspace.broken_files() {
        // A required problem's is an error, and is shown at the end.
        if !plan.errors.contains(&broken) {
            console::warn(&broken.message);
        }
    }
    // These stay out of the reports, which students may read.
    for line in describe::passed_over(&workspace.unused_files(Detail::Everything), false) {
        console::note(&line);
    }
    for problem in &plan.problems {
        if let Some(path) = trust::submitted_reference(problem, submissions) {
            console::warn(&format!(
                "the reference of {}, {}, is within a submission; move it if others can change that",
                problem.id,
                files::shown(&path)
            ));
        }
    }
    let submissions = counted(plan.names().len(), "submission");
    let problems = counted(plan.problem_count(), "problem");
    console::note(&format!("grading {submissions} on {problems}"));
}

/// A bar on a terminal, and a line now and then in a log.
fn progress() -> impl FnMut(usize, usize) {
    let bar = ProgressBar::start("graded", 0);
    let is_log = !std::io::stderr().is_terminal();
    let mut last_line = Instant::now();
    move |done, total| {
        bar.advance(done, total);
        if is_log && last_line.elapsed() >= LOG_INTERVAL {
            console::note(&format!("graded {done} of {total}"));
            last_line = Instant::now();
        }
    }
}
