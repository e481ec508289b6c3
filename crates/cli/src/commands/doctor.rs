//! `doctor`: what the judge finds on this machine, and whether it works.

use super::console;
use super::context::Context;
use anyhow::Result;
use colored::Colorize;
use judge_engine::concurrency::in_order;
use judge_engine::judging::Judge;
use judge_engine::language::{LANGUAGES, Language, RUST};
use judge_engine::process::Sandbox;
use judge_engine::workspace::Workspace;
use judge_model::support::Exit;
use judge_model::support::text::{counted, printable, shortened};
use std::path::Path;

/// Show the sandbox, the cache and the toolchains, and try each toolchain on a tiny solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge doctor
  judge doctor --install    add LeetCode's libraries, such as sortedcontainers and lodash
  judge -C course doctor    before grading with that workspace

It exits with 3 if the cache or Rust does not work, or if an install fails. The other languages are optional.
In a binary with the whole catalogue linked in, any one language will do in place of Rust.")]
pub struct Args {
    /// Fetch LeetCode's libraries for each installed language, into the judge's cache
    #[arg(long)]
    install: bool,
}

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
        let check = |language: &&dyn Language| check_language(judge, *language, self.install);
        let mut all_are_missing = true;
        in_order(judge.jobs, LANGUAGES, check, |language, finding| {
            all_are_missing &= matches!(finding, Finding::Note(_));
            show(language.name(), finding);
        });
        if all_are_missing {
            show("languages", Finding::Failure("none works, so no solution of yours can run; install one".into()));
        }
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
    match workspace.broken_files().iter().chain(&workspace.leftovers.errors).next() {
        Some(broken) => Finding::Note(broken.message.clone()),
        None => check_private(judge, root, &problems),
    }
}

fn check_cache(judge: &Judge) -> Finding {
    let cache = &judge.tools.cache;
    match cache.scratch().and_then(|folder| cache.write(&folder.path().join("probe"), "probe")) {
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

fn check_language(judge: &Judge, language: &dyn Language, install: bool) -> Finding {
    // The bundled references are in Rust, so every language needs rustc unless they are linked in.
    let is_required = language.name() == RUST.name() && !judge.tools.catalogue.is_fully_linked();
    let toolchain = match judge.try_toolchain(language) {
        Ok(toolchain) => toolchain,
        Err(error) if is_required => return Finding::Failure(format!("{error:#}")),
        Err(error) => return Finding::Note(format!("{error:#}\nonly .{} solutions need it", language.extensions()[0])),
    };
    match missing_libraries(judge, language, install) {
        Ok(missing) if missing.is_empty() => Finding::Good(toolchain),
        Ok(missing) => Finding::Good(format!(
            "{toolchain}\n`judge doctor --install` adds LeetCode's libraries: {}",
            shortened(&missing.join(", "), 45)
        )),
        Err(error) => Finding::Failure(format!("{toolchain}\n{error:#}")),
    }
}

/// Those that are still missing, after installing them if that was asked for.
fn missing_libraries(judge: &Judge, language: &dyn Language, install: bool) -> Result<Vec<&'static str>> {
    if install && !language.missing_libraries(&judge.tools)?.is_empty() {
        language.install_libraries(&judge.tools)?;
    }
    language.missing_libraries(&judge.tools)
}
