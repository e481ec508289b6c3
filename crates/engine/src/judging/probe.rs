//! Proves that a toolchain works, with a tiny right solution, before a failure that could be the machine's is charged
//! to anybody.

use super::{Judge, Outcome};
use crate::language::{Built, CompileError, Language, Mode};
use crate::process::{Budget, Ending, Program, Tool, ulimits};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::{self, Document, Origin, Problem, Source};
use judge_model::support::machine_error;
use judge_model::support::text::shortened;
use std::hash::{BuildHasher, RandomState};

/// The problem that `Language::probe` solves.
const PROBLEM: &str = r#"{
  "id": "probe",
  "function": {"name": "answer", "params": [{"name": "n", "type": "integer"}], "returns": "integer"},
  "cases": []
}"#;
const LONGEST_ACCOUNT: usize = 1000;

impl Judge {
    /// Describes the toolchain, if a right solution is built afresh and accepted with it.
    pub fn try_toolchain(&self, language: &dyn Language) -> Result<String> {
        let toolchain = language.toolchain(&self.tools)?;
        self.run_probe(language, new_addend(), self.budget(&probe_problem()?))?;
        Ok(toolchain)
    }

    /// An error unless the compiler can build some program now. A cached build would prove nothing.
    pub(super) fn confirm_compile_error(&self, language: &dyn Language, error: &CompileError) -> Result<()> {
        if !error.may_be_machines {
            return Ok(());
        }
        if let Some(error) = Tool::blame_ulimits() {
            return Err(error);
        }
        self.build_probe(language, new_addend()).map(drop)
    }

    /// An answer, or a crash at a line of the file, shows by itself that the toolchain works.
    pub(super) fn confirm_failure(&self, solution: &Solution, outcome: &Outcome) -> Result<()> {
        let has_run = outcome.cases.iter().any(|case| case.verdict.has_answer() || case.line.is_some());
        if has_run {
            return Ok(());
        }
        self.prove_workers_run(solution.language, self.budget(&solution.problem))
    }

    /// An error unless a right solution gets its answer within `budget`.
    pub(super) fn prove_workers_run(&self, language: &dyn Language, budget: Budget) -> Result<()> {
        // A file that is compiled into the judge runs with no toolchain.
        if language.toolchain(&self.tools).is_err() {
            return Ok(());
        }
        self.run_probe(language, 1, budget)
    }

    fn run_probe(&self, language: &dyn Language, addend: i32, budget: Budget) -> Result<()> {
        let reply = self.worker(self.build_probe(language, addend)?, budget).ask("[0]")?;
        let failure = match &reply.ending {
            Ending::Answer(answer) if *answer == addend.to_string() => return Ok(()),
            Ending::Answer(_) => "it gives a wrong answer",
            other => other.failure_message(),
        };
        let advice = match reply.ending {
            Ending::OverTime(_) => "raise the problem's time limit, or pass --time-scale",
            Ending::OverMemory(_) => "raise the problem's memory limit",
            _ => "reinstall the toolchain, or see if --no-sandbox changes that",
        };
        Err(broken(language, "run", advice, &format!("{failure}\n{}", reply.prints)))
    }

    fn build_probe(&self, language: &dyn Language, addend: i32) -> Result<Program> {
        let source = Source::new(format!("probe.{}", language.extensions()[0]), language.probe(addend));
        match language.build(&self.tools, &probe_problem()?.signature, &source, Mode::Judged)? {
            Built::Ready(program) => Ok(program),
            Built::Failed(error) => Err(broken(
                language,
                "be built",
                "check the free disk space, or reinstall the toolchain",
                &error.message,
            )),
            Built::Unsupported => anyhow::bail!("{} cannot be built", source.path),
        }
    }
}

fn probe_problem() -> Result<Problem> {
    let document = Document::parse("probe.json".into(), Ok(PROBLEM));
    problem::load(&document, &[], Origin::nowhere())
}

/// One for which the cache has no build.
fn new_addend() -> i32 {
    (RandomState::new().hash_one(()) >> 34) as i32
}

fn broken(language: &dyn Language, action: &str, advice: &str, account: &str) -> anyhow::Error {
    let ulimits = ulimits();
    let advice =
        if ulimits.is_empty() { advice.into() } else { format!("run the judge without {}", ulimits.join(" and ")) };
    machine_error(format!(
        "a right {} solution cannot {action} here, so there is no verdict; {advice}\n{}",
        language.name(),
        shortened(account.trim(), LONGEST_ACCOUNT)
    ))
}
