//! `grade`: score folders of untrusted solutions.

use super::console::{self, ProgressBar};
use super::context::Context;
use super::output::OutputArgs;
use anyhow::{Context as _, Result, anyhow, ensure};
use judge_engine::grading::{Grader, Plan, ShardNumber};
use judge_engine::language::language_of;
use judge_engine::process::Sandbox;
use judge_engine::workspace::Workspace;
use judge_engine::workspace::submission::Submission;
use judge_model::problem::{Origin, Problem, name_key};
use judge_model::support::text::{counted, did_you_mean};
use judge_model::support::{Exit, files, machine_error};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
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
    /// Fail if a file matches no problem
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let judge = &context.judge();
        let submissions = self.submissions()?;
        let workspace = context.engine.workspace(graders_root(context, &submissions)?);
        check_sandbox(context, &workspace, &submissions)?;
        let mut plan = Plan::new(&workspace, &submissions, self.assignment(&workspace)?, judge.jobs);
        let mut errors = std::mem::take(&mut plan.errors);
        let unrelated = workspace.broken_files().into_iter().filter(|broken| !errors.contains(broken));
        unrelated.for_each(|broken| console::warn(&broken.message));
        plan.problems.iter().for_each(|problem| warn_of_submitted_reference(problem, &submissions));

        let (who, what) = (counted(submissions.len(), "submission"), counted(plan.required.len(), "problem"));
        console::note(&format!("grading {who} on {what}"));
        let Self { seed, require_goal, reveal_hidden, .. } = self;
        let (report, more) =
            Grader { judge, seed, require_goal, reveal_hidden }.grade(&plan, self.shard, progress())?;
        errors.extend(more);
        if plan.required.is_empty() {
            errors.push(anyhow!("nothing to judge: no file matches a problem; name some with --require").into());
        }
        let strays = report.unmatched.iter().filter(|_| self.strict);
        errors.extend(strays.map(|path| anyhow!("{path} matches no problem; rename it, or leave out --strict").into()));
        let is_idle = report.results.is_empty() && errors.is_empty();
        let exit = self.output.conclude(report, errors);
        // This stays out of the report, which still merges with those of the other shards.
        ensure!(!is_idle || exit == Exit::MachineError, "nothing to judge: this shard is empty; use fewer shards");
        Ok(exit)
    }

    /// A pattern such as `students/*` also catches the odd README.
    fn submissions(&self) -> Result<Vec<Submission>> {
        let is_stray = |path: &PathBuf| path.is_file() && language_of(path).is_none();
        let (strays, paths): (Vec<PathBuf>, Vec<PathBuf>) = self.submissions.iter().cloned().partition(is_stray);
        for path in strays {
            console::warn(&format!("{} is neither a folder nor a solution file, and is passed over", path.display()));
        }
        ensure!(!paths.is_empty(), "nothing to judge: give a folder for each submission, and unpack any archive first");
        let submissions = Submission::all(&paths)?;
        for Submission { path, place, .. } in &submissions {
            if place.is_none() {
                console::warn(&format!(
                    "{} is a link, and is not followed; write it with a final / to trust it",
                    path.display()
                ));
            } else if let Some(error) = path.is_dir().then(|| path.read_dir().err()).flatten() {
                console::warn(&format!("cannot read {}: {error}; its solutions count as missing", path.display()));
            }
        }
        Ok(submissions)
    }

    fn assignment(&self, workspace: &Workspace) -> Result<Vec<Arc<Problem>>> {
        let mut problems: Vec<_> =
            self.require.iter().map(|name| workspace.problem(name.trim())).collect::<Result<_>>()?;
        if let Some(list) = &self.list {
            problems.extend(problems_on_list(workspace, list)?);
        }
        Ok(problems)
    }
}

fn problems_on_list(workspace: &Workspace, list: &str) -> Result<Vec<Arc<Problem>>> {
    let mut problems = Vec::new();
    let mut known_lists = Vec::new();
    for entry in workspace.entries() {
        let lists = entry.heading()?.lists;
        if lists.iter().any(|own| name_key(own) == name_key(list)) {
            problems.push(entry.load()?);
        }
        known_lists.extend(lists);
    }
    if !problems.is_empty() {
        return Ok(problems);
    }
    let mut advice = did_you_mean(list, known_lists.iter().map(String::as_str));
    if advice.is_empty() {
        advice = "; add it to each problem of the assignment, or use --require".into();
    }
    Err(anyhow!("no problem has `{list}` in its \"lists\"{advice}"))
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
    let here = std::env::current_dir().context("the current folder is gone; change to another")?;
    let is_submitted = |path: &Path| submissions.iter().any(|submission| submission.contains(path));
    if is_submitted(&here) || is_submitted(&here.join("problems")) {
        console::note(
            "the current folder is within a submission, so only bundled problems are loaded; -C names a workspace",
        );
        return Ok(None);
    }
    Ok(Some(here).filter(|here| Workspace::is_one(here)))
}

fn check_sandbox(context: &Context, workspace: &Workspace, submissions: &[Submission]) -> Result<()> {
    const WAIVER: &str = "or pass --no-sandbox if you trust every solution";
    let engine = &context.engine;
    if let Sandbox::Unavailable(why) = &engine.sandbox {
        return Err(machine_error(format!("grade needs the sandbox, and {why}; use another machine, {WAIVER}")));
    }
    let places = submissions.iter().filter_map(|submission| submission.place.clone());
    let owned = workspace.root.iter().flat_map(|root| [root.clone(), root.join("problems"), root.join("solutions")]);
    for secret in owned.chain([engine.cache.root.clone()]).chain(places) {
        if let Some(folder) = engine.sandbox.exposes(&secret) {
            let (secret, folder) = (secret.display(), folder.display());
            return Err(machine_error(format!(
                "{secret} is under {folder}, which the sandbox lets solutions read; move it, {WAIVER}"
            )));
        }
    }
    Ok(())
}

/// The reference supplies answers, so whoever can change it can choose them.
fn warn_of_submitted_reference(problem: &Problem, submissions: &[Submission]) {
    let (Origin::Folder(root), Some(reference)) = (&problem.origin, &problem.reference) else { return };
    let path = root.join(reference);
    if submissions.iter().any(|submission| submission.contains(&path)) {
        let (id, path) = (&problem.id, files::shown(&path));
        console::warn(&format!(
            "the reference of {id}, {path}, is within a submission; move it if others can change that"
        ));
    }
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
