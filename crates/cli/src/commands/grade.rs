//! `grade`: score folders of untrusted solutions.

use super::console::{self, ProgressBar};
use super::context::{Context, current_folder};
use super::output::OutputArgs;
use crate::report::describe;
use anyhow::{Result, anyhow, bail, ensure};
use judge_engine::grading::{Graded, Grader, Plan, ShardNumber, trust};
use judge_engine::language::language_of;
use judge_engine::operations::Engine;
use judge_engine::workspace::submission::Submission;
use judge_engine::workspace::{Detail, PassedOver, Workspace, strict_errors};
use judge_model::problem::Problem;
use judge_model::support::text::counted;
use judge_model::support::{Exit, JudgeError, files};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How often a log, which cannot redraw a line, hears of progress.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Score folders of untrusted solutions, in the sandbox
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge grade students/* --require game-of-life,130 --report csv=grades.csv
  judge -C course grade students/* --list week-1 --seed 81427    your problems, on unseen cases
  judge grade . --format github                                  one repository, in CI
  judge grade students/* --shard 2/4 --report json=2.json        a quarter, for `judge merge`")]
pub struct Args {
    /// A folder of one person's solutions, or a single solution file
    #[arg(value_name = "SUBMISSION", required = true)]
    submissions: Vec<PathBuf>,
    /// The problems to solve [default: every one that any submission attempts]
    #[arg(long, value_name = "PROBLEM,...", value_delimiter = ',')]
    require: Vec<String>,
    /// Require every problem on this list
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// Score 0 for a solution that is measured to miss the problem's complexity goal
    #[arg(long)]
    require_goal: bool,
    /// Generate other cases than the usual ones; keep the number from the class
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
    seed: u64,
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

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let judge = &context.judge();
        let (submissions, not_submissions) = self.submissions()?;
        let untrusted: Vec<PathBuf> =
            submissions.iter().filter_map(|submission| submission.real_path.clone()).collect();
        let Engine { catalogue, cache, .. } = &context.engine;
        let workspace = Workspace::open_without(graders_root(context, &submissions)?, &untrusted, catalogue, cache);
        trust::check_sandbox(judge, &workspace, &submissions)?;
        let plan = Plan::new(&workspace, &submissions, self.assignment(&workspace)?, judge.jobs);
        announce(&plan, &workspace, &submissions);

        let Self { seed, require_goal, reveal_hidden, shard, .. } = self;
        let grader = Grader { judge, seed, require_goal, reveal_hidden, shard };
        let mut graded = grader.grade(&plan, progress())?;
        graded.report.passed_over.extend(not_submissions);
        let errors = self.all_errors(&workspace, &plan, &graded);
        let shard_is_empty = graded.report.results.is_empty() && errors.is_empty();
        let exit = self.output.show_and_deliver(graded.report, errors);
        if shard_is_empty && exit != Exit::MachineError {
            // This stays out of the report, which still merges with those of the other shards.
            bail!("nothing to judge: this shard is empty; use fewer shards");
        }
        Ok(exit)
    }

    /// Also gives the arguments that may hold a solution and cannot be graded, as an archive cannot.
    fn submissions(&self) -> Result<(Vec<Submission>, Vec<PassedOver>)> {
        let mut paths = Vec::new();
        let mut passed_over = Vec::new();
        for path in &self.submissions {
            // A pattern such as `students/*` also catches the odd README.
            if path.is_file() && language_of(path).is_none() {
                passed_over.extend(PassedOver::by_extension(path));
                let path = path.display();
                console::warn(&format!("{path} is neither a folder nor a solution file, and is passed over"));
            } else {
                paths.push(path.clone());
            }
        }
        ensure!(!paths.is_empty(), "nothing to judge: give a folder for each submission, and unpack any archive first");
        let submissions = Submission::all(&paths)?;
        for submission in &submissions {
            warn_if_unread(submission);
        }
        Ok((submissions, passed_over))
    }

    fn assignment(&self, workspace: &Workspace) -> Result<Vec<Arc<Problem>>> {
        let mut problems = Vec::new();
        for name in &self.require {
            problems.push(workspace.problem(name.trim())?);
        }
        if let Some(list) = &self.list {
            problems.extend(workspace.problems_on_list(list)?);
        }
        Ok(problems)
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

fn warn_if_unread(submission: &Submission) {
    let path = submission.path.display();
    if submission.is_link() {
        console::warn(&format!("{path} is a link, and is not followed; write it with a final / to trust it"));
    } else if submission.path.is_dir()
        && let Err(error) = submission.path.read_dir()
    {
        console::warn(&format!("cannot read {path}: {error}; its solutions count as missing"));
    }
}

/// The workspace that `-C` names, or else the current folder unless a submission could have written it.
fn graders_root(context: &Context, submissions: &[Submission]) -> Result<Option<PathBuf>> {
    if let Some(named) = &context.globals.workspace {
        let root = context.root()?;
        if root.is_none() {
            console::warn(&format!("{} has no problems/ folder, so only bundled problems are loaded", named.display()));
        }
        return Ok(root);
    }
    let here = current_folder()?;
    if trust::is_submitted_workspace(&here, submissions) {
        console::note(
            "the current folder is within a submission, so only bundled problems are loaded; -C names a workspace",
        );
        return Ok(None);
    }
    Ok(Workspace::is_workspace(&here).then_some(here))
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
    let submissions = counted(submissions.len(), "submission");
    let problems = counted(plan.required.len(), "problem");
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
