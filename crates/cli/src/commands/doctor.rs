//! `doctor`: what the judge finds on this machine, and whether it works.

use super::console;
use super::context::Context;
use anyhow::{Result, ensure};
use colored::Colorize;
use judge_engine::concurrency::in_order;
use judge_engine::judging::{Judge, Policy, Verdict};
use judge_engine::language::{LANGUAGES, Language, RUST};
use judge_engine::process::Sandbox;
use judge_engine::workspace::Solution;
use judge_model::problem::{self, Document, Origin, Source};
use judge_model::support::Exit;
use judge_model::support::text::{counted, printable};
use std::path::Path;
use std::sync::Arc;

/// The problem that `Language::probe` solves.
const PROBE: &str = r#"{
  "id": "probe",
  "function": {"name": "answer", "params": [{"name": "n", "type": "integer"}], "returns": "integer"},
  "cases": [{"input": [41], "expected": 42}]
}"#;

/// Show the sandbox, the cache and the toolchains, and try each toolchain on a tiny solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge doctor
  judge -C course doctor    before grading with that workspace

It exits with 3 if the cache or Rust does not work. The other languages are optional.")]
pub struct Args {}

enum Finding {
    Sound(String),
    /// The judge works without it.
    Lacking(String),
    Broken(String),
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let judge = &context.judge();
        let mut exit = Exit::Accepted;
        let mut show = |subject: &str, finding: Finding| {
            if matches!(finding, Finding::Broken(_)) {
                exit = Exit::MachineError;
            }
            console::print(&finding.line(subject));
        };
        show("judge", Finding::Sound(format!("version {}, {}", env!("CARGO_PKG_VERSION"), counted(judge.jobs, "job"))));
        show("sandbox", sandbox(&judge.tools.sandbox));
        show("workspace", workspace(context, judge)?);
        show("cache", cache(judge));
        in_order(judge.jobs, LANGUAGES, |it| language(judge, *it), |it, finding| show(it.name(), finding));
        Ok(exit)
    }
}

impl Finding {
    fn line(&self, subject: &str) -> String {
        let (mark, text) = match self {
            Self::Sound(text) => ("ok  ".green(), text),
            Self::Lacking(text) => ("note".yellow(), text),
            Self::Broken(text) => ("FAIL".red().bold(), text),
        };
        format!("{mark}  {subject:10}  {}\n", printable(text.trim_end()).replace('\n', &format!("\n{:18}", "")))
    }
}

fn sandbox(sandbox: &Sandbox) -> Finding {
    match sandbox {
        Sandbox::On(version) => Finding::Sound(format!(
            "on: Landlock (version {version}) and seccomp confine compilers and solutions\n\
             a solution cannot read your files, write any, open sockets, or start or signal processes"
        )),
        Sandbox::Unavailable(why) => Finding::Lacking(format!(
            "unavailable: {why}\nsolutions run unconfined, and `judge grade` refuses to run without --no-sandbox"
        )),
        Sandbox::TurnedOff => Finding::Lacking("off, by --no-sandbox: solutions run unconfined".into()),
    }
}

fn workspace(context: &Context, judge: &Judge) -> Result<Finding> {
    let workspace = context.workspace()?;
    let problems = counted(workspace.entries().count(), "problem");
    Ok(match (&workspace.root, workspace.broken_files().first()) {
        (None, _) => Finding::Sound(format!("none here, so only the bundled {problems}; `judge init` makes one")),
        (_, Some(broken)) => Finding::Lacking(broken.message.clone()),
        (Some(root), None) => private(judge, root, &problems),
    })
}

fn cache(judge: &Judge) -> Finding {
    let cache = &judge.tools.cache;
    match cache.scratch().and_then(|folder| cache.write(&folder.path().join("probe"), PROBE)) {
        Ok(()) => private(judge, &cache.root, "writable; deleting it is safe"),
        Err(error) => Finding::Broken(format!("{error:#}")),
    }
}

/// A folder that solutions must not be able to read.
fn private(judge: &Judge, folder: &Path, remark: &str) -> Finding {
    match judge.tools.sandbox.exposes(folder) {
        None => Finding::Sound(format!("{} ({remark})", folder.display())),
        Some(system) => Finding::Lacking(format!(
            "{} is under {}, which solutions can read; `judge grade` refuses to run until it is moved",
            folder.display(),
            system.display()
        )),
    }
}

fn language(judge: &Judge, language: &'static dyn Language) -> Finding {
    let tried = language.toolchain(&judge.tools).and_then(|toolchain| probe(judge, language).map(|()| toolchain));
    match tried {
        Ok(toolchain) => Finding::Sound(toolchain),
        Err(error) if language.name() == RUST.name() => Finding::Broken(format!("{error:#}")),
        Err(error) => Finding::Lacking(format!("{error:#}\nonly .{} solutions need it", language.extensions()[0])),
    }
}

fn probe(judge: &Judge, language: &dyn Language) -> Result<()> {
    let problem = Arc::new(problem::load(&Document::parse("probe.json".into(), Ok(PROBE)), &[], Origin::nowhere())?);
    let source = Source { path: format!("probe.{}", language.extensions()[0]), text: language.probe().into() };
    let suite = judge.suite_of(&problem, problem.cases.clone())?;
    let outcome = judge.evaluate(&Solution::new(&problem, source)?, &suite, Policy::default())?;
    let said = outcome.cases.iter().flat_map(|case| case.message.iter().chain([&case.output]));
    let said = Vec::from_iter(outcome.message.iter().chain(said).map(String::as_str)).join("\n");
    ensure!(
        outcome.verdict == Verdict::Accepted,
        "a right solution gets {}; reinstall the toolchain, or see if --no-sandbox changes that\n{}",
        outcome.verdict,
        said.trim_end()
    );
    Ok(())
}
