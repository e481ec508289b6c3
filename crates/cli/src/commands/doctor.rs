//! `doctor`: what the judge finds on this machine, and whether it works.

use super::console;
use super::context::Context;
use anyhow::{Result, bail};
use colored::Colorize;
use judge_engine::concurrency::in_order;
use judge_engine::judging::{Judge, Outcome, Policy, Verdict};
use judge_engine::language::{LANGUAGES, Language, RUST};
use judge_engine::process::Sandbox;
use judge_engine::workspace::{Solution, Workspace};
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

/// The columns before a finding's text, where its further lines start too.
const MARGIN: usize = 18;

enum Finding {
    Good(String),
    /// The judge works all the same.
    Note(String),
    Failure(String),
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let judge = &context.judge();
        let mut exit = Exit::Accepted;
        let mut show = |subject: &str, finding: Finding| {
            if matches!(finding, Finding::Failure(_)) {
                exit = Exit::MachineError;
            }
            console::print(&finding.line(subject));
        };
        show("judge", Finding::Good(format!("version {}, {}", env!("CARGO_PKG_VERSION"), counted(judge.jobs, "job"))));
        show("sandbox", check_sandbox(&judge.tools.sandbox));
        show("workspace", check_workspace(judge, &context.workspace()?));
        show("cache", check_cache(judge));
        let check = |language: &&dyn Language| check_language(judge, *language);
        in_order(judge.jobs, LANGUAGES, check, |language, finding| show(language.name(), finding));
        Ok(exit)
    }
}

impl Finding {
    fn line(&self, subject: &str) -> String {
        let (mark, text) = match self {
            Self::Good(text) => ("ok  ".green(), text),
            Self::Note(text) => ("note".yellow(), text),
            Self::Failure(text) => ("FAIL".red().bold(), text),
        };
        let text = printable(text.trim_end()).replace('\n', &format!("\n{}", " ".repeat(MARGIN)));
        format!("{mark}  {subject:10}  {text}\n")
    }
}

fn check_sandbox(sandbox: &Sandbox) -> Finding {
    match sandbox {
        Sandbox::On(version) => Finding::Good(format!(
            "on: Landlock (version {version}) and seccomp confine compilers and solutions\n\
             a solution cannot read your files, write any, open sockets, or start or signal processes"
        )),
        Sandbox::Unavailable(why) => Finding::Note(format!(
            "unavailable: {why}\nsolutions run unconfined, and `judge grade` refuses to run without --no-sandbox"
        )),
        Sandbox::TurnedOff => Finding::Note("off, by --no-sandbox: solutions run unconfined".into()),
    }
}

fn check_workspace(judge: &Judge, workspace: &Workspace) -> Finding {
    let problems = counted(workspace.entries().count(), "problem");
    let Some(root) = &workspace.root else {
        return Finding::Good(format!("none here, so only the bundled {problems}; `judge init` makes one"));
    };
    match workspace.broken_files().first() {
        Some(broken) => Finding::Note(broken.message.clone()),
        None => check_private(judge, root, &problems),
    }
}

fn check_cache(judge: &Judge) -> Finding {
    let cache = &judge.tools.cache;
    match cache.scratch().and_then(|folder| cache.write(&folder.path().join("probe"), PROBE)) {
        Ok(()) => check_private(judge, &cache.root, "writable; deleting it is safe"),
        Err(error) => Finding::Failure(format!("{error:#}")),
    }
}

/// A folder that solutions must not be able to read.
fn check_private(judge: &Judge, folder: &Path, remark: &str) -> Finding {
    match judge.tools.sandbox.exposes(folder) {
        None => Finding::Good(format!("{} ({remark})", folder.display())),
        Some(system) => Finding::Note(format!(
            "{} is under {}, which solutions can read; `judge grade` refuses to run until it is moved",
            folder.display(),
            system.display()
        )),
    }
}

fn check_language(judge: &Judge, language: &dyn Language) -> Finding {
    let is_required = language.name() == RUST.name();
    match try_toolchain(judge, language) {
        Ok(toolchain) => Finding::Good(toolchain),
        Err(error) if is_required => Finding::Failure(format!("{error:#}")),
        Err(error) => Finding::Note(format!("{error:#}\nonly .{} solutions need it", language.extensions()[0])),
    }
}

/// Describes the toolchain, if a right solution is accepted with it.
fn try_toolchain(judge: &Judge, language: &dyn Language) -> Result<String> {
    let toolchain = language.toolchain(&judge.tools)?;
    let outcome = judge_probe(judge, language)?;
    if outcome.verdict != Verdict::Accepted {
        bail!(
            "a right solution gets {}; reinstall the toolchain, or see if --no-sandbox changes that\n{}",
            outcome.verdict,
            messages_and_prints(&outcome).trim_end()
        );
    }
    Ok(toolchain)
}

fn judge_probe(judge: &Judge, language: &dyn Language) -> Result<Outcome> {
    let document = Document::parse("probe.json".into(), Ok(PROBE));
    let problem = Arc::new(problem::load(&document, &[], Origin::nowhere())?);
    let source = Source { path: format!("probe.{}", language.extensions()[0]), text: language.probe().into() };
    let suite = judge.suite_of(&problem, problem.cases.clone())?;
    judge.evaluate(&Solution::new(&problem, source)?, &suite, Policy::default())
}

fn messages_and_prints(outcome: &Outcome) -> String {
    let mut texts = Vec::new();
    texts.extend(outcome.message.as_deref());
    for case in &outcome.cases {
        texts.extend(case.message.as_deref());
        texts.push(&case.output);
    }
    texts.join("\n")
}
