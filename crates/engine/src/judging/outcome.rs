//! What judging yields. Reporters read these types and nothing else of judging.

use super::Profile;
use super::wrong_type::Habit;
use crate::language::CompileError;
use crate::process::Figures;
use crate::workspace::Solution;
use judge_model::problem::{Case, Problem};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// Of a case only.
    Skipped,
    /// Of a required solution only.
    Missing,
    /// It answered an input whose right answer nobody knows, or failed where an imported problem may be to blame.
    Unchecked,
}

impl Verdict {
    pub fn is_rejection(self) -> bool {
        !matches!(self, Self::Accepted | Self::Skipped | Self::Unchecked)
    }

    pub(super) fn has_answer(self) -> bool {
        matches!(self, Self::Accepted | Self::WrongAnswer | Self::Unchecked)
    }

    /// Unlike a broken limit, these are quick to see again, and may show on a small input.
    pub(super) fn is_wrong_or_crashed(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError)
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// The time of a call, and its peak extra heap. For an interpreter the memory is that of its whole process.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}

impl Usage {
    pub(super) fn of(figures: Figures) -> Self {
        Self { time: figures.time, memory: figures.heap }
    }

    /// The greatest time, and the greatest memory.
    pub fn worst(all: impl IntoIterator<Item = Self>) -> Self {
        let mut worst = Self::default();
        for usage in all {
            worst.time = worst.time.max(usage.time);
            worst.memory = worst.memory.max(usage.memory);
        }
        worst
    }
}

/// One solution, judged.
#[derive(Clone)]
pub struct Outcome {
    pub problem: Arc<Problem>,
    /// The file's path.
    pub solution: String,
    pub verdict: Verdict,
    /// A compile error, and its line.
    pub message: Option<String>,
    pub line: Option<u32>,
    pub cases: Vec<CaseOutcome>,
    /// Sentences of advice.
    pub notes: Vec<String>,
    /// The reference's worst case, after `submit`.
    pub reference: Option<Usage>,
    pub profile: Option<Profile>,
}

#[derive(Clone)]
pub struct CaseOutcome {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    pub hidden: bool,
    pub generated: bool,
    pub weight: f64,
    /// What the solution printed.
    pub output: String,
    /// Why it failed, and the line of the user's file that is to blame.
    pub message: Option<String>,
    pub line: Option<u32>,
    /// Present unless it passed or was skipped.
    pub failure: Option<Failure>,
    /// The input and the answer, as canonical text, of a visible case that passed or is unchecked.
    pub answered: Option<[Arc<str>; 2]>,
    /// How its answer departs from its type, in a way that LeetCode lets pass.
    pub habit: Option<Habit>,
}

/// Values are canonical text, which the problem's `Signature` parses.
#[derive(Clone)]
pub struct Failure {
    pub input: Arc<str>,
    /// Of several right answers, the first.
    pub expected: Option<Arc<str>>,
    /// None if the solution gave no answer of the right type; the message then says what it gave.
    pub actual: Option<String>,
    /// The k of a first-k answer. `actual` holds those items, or all of them if k is out of range.
    pub returned: Option<i64>,
    /// The design call that crashed or was the first to be wrong.
    pub call: Option<usize>,
    /// From the rules file: why the first wrong cell has its expected value.
    pub reason: Option<String>,
    /// Whether the rules file's checker refused the answer, so that `expected` is only an example.
    pub by_checker: bool,
}

impl Failure {
    /// With no details yet.
    pub(super) fn of(case: &Case) -> Self {
        let input = case.input.clone();
        let expected = case.expected.first().cloned();
        Self { input, expected, actual: None, returned: None, call: None, reason: None, by_checker: false }
    }
}

impl CaseOutcome {
    pub fn skipped(case: &Case) -> Self {
        Self {
            name: case.name.clone(),
            verdict: Verdict::Skipped,
            usage: Usage::default(),
            hidden: case.hidden,
            generated: case.generated.is_some(),
            weight: case.weight,
            output: String::new(),
            message: None,
            line: None,
            failure: None,
            answered: None,
            habit: None,
        }
    }

    pub(super) fn failed(self, verdict: Verdict, message: String, failure: Failure) -> Self {
        Self { verdict, message: Some(message), failure: Some(failure), ..self }
    }
}

impl Outcome {
    pub fn new(solution: &Solution, cases: Vec<CaseOutcome>) -> Self {
        Self {
            problem: solution.problem.clone(),
            solution: solution.source.path.clone(),
            verdict: Self::verdict_of(&cases),
            message: None,
            line: None,
            cases,
            notes: Vec::new(),
            reference: None,
            profile: None,
        }
    }

    /// That of the first case that was rejected. A generated case that has no answer is there only to be run.
    pub(super) fn verdict_of(cases: &[CaseOutcome]) -> Verdict {
        if let Some(rejected) = cases.iter().find(|case| case.verdict.is_rejection()) {
            return rejected.verdict;
        }
        let is_open =
            |case: &CaseOutcome| case.verdict == Verdict::Unchecked && (case.failure.is_some() || !case.generated);
        if cases.iter().any(is_open) { Verdict::Unchecked } else { Verdict::Accepted }
    }

    pub(super) fn not_compiled(solution: &Solution, cases: &[Case], error: CompileError) -> Self {
        let all_skipped = Self::new(solution, cases.iter().map(CaseOutcome::skipped).collect());
        Self { verdict: Verdict::CompileError, message: Some(error.message), line: error.line, ..all_skipped }
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.verdict == Verdict::Accepted).count()
    }

    pub fn worst_usage(&self) -> Usage {
        Usage::worst(self.cases.iter().map(|case| case.usage))
    }

    /// The index of the smallest case that failed as the solution did, which is the one to show in full.
    pub fn featured(&self) -> Option<usize> {
        let mut sizes_and_indices = Vec::new();
        for (index, case) in self.cases.iter().enumerate() {
            if case.verdict == self.verdict
                && let Some(failure) = &case.failure
            {
                sizes_and_indices.push((failure.input.len(), index));
            }
        }
        let (_, index) = sizes_and_indices.into_iter().min()?;
        Some(index)
    }
}
