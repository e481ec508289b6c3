//! The JSON report. Its format is promised to users, and every other file report is made from it.

use crate::judging::{CaseOutcome, Curve, Outcome, Verdict};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::ops::Not;

pub const FORMAT: u32 = 1;
pub const FULL_SCORE: f64 = 100.0;

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub format: u32,
    pub results: Vec<SolutionResult>,
    /// Files that match no problem.
    #[serde(default)]
    pub unmatched: Vec<String>,
    /// What could not be judged, and why.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub errors: Vec<String>,
    /// From `grade`: whether solutions were confined.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sandbox: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<Class>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
}

/// The rows and columns of the whole gradebook, each sorted.
#[derive(Serialize, Deserialize)]
pub struct Class {
    pub submissions: Vec<String>,
    pub problems: Vec<String>,
}

/// The digests let `merge` see that shards belong together.
#[derive(Serialize, Deserialize)]
pub struct Shard {
    pub index: u16,
    pub count: u16,
    pub options: String,
    pub files: String,
    /// By problem.
    pub cases: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct SolutionResult {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
    pub problem: String,
    pub solution: Option<String>,
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max_score: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    pub notes: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<ReferenceFigures>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub growth: Option<GrowthResult>,
    pub cases: Vec<CaseResult>,
}

/// The reference's worst case.
#[derive(Serialize, Deserialize)]
pub struct ReferenceFigures {
    pub time_us: u64,
    pub memory_bytes: u64,
}

#[derive(Serialize, Deserialize)]
pub struct GrowthResult {
    pub time: String,
    pub space: String,
    pub meets_goal: Option<bool>,
}

#[derive(Serialize, Deserialize)]
pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub time_us: u64,
    pub memory_bytes: u64,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actual: Option<Box<RawValue>>,
    /// The k of a first-k answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub returned: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}

impl Default for Report {
    fn default() -> Self {
        let (results, unmatched, errors) = Default::default();
        Self { format: FORMAT, results, unmatched, errors, sandbox: None, class: None, shard: None }
    }
}

impl Report {
    /// `name` is for the error.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Heading {
            format: u32,
        }
        let advice = || format!("{name} is not a JSON report of the judge; write one with --report json=PATH");
        let Heading { format } = serde_json::from_str(text).with_context(advice)?;
        ensure!(format == FORMAT, "{name} has format {format}, and this judge reads format {FORMAT}; update the judge");
        serde_json::from_str(text).with_context(advice)
    }

    pub fn sort_grades(&mut self) {
        self.results.sort_by(|a, b| (&a.submission, &a.problem).cmp(&(&b.submission, &b.problem)));
    }

    pub fn rejected(&self) -> impl Iterator<Item = &SolutionResult> {
        self.results.iter().filter(|result| result.verdict != Verdict::Accepted)
    }
}

impl SolutionResult {
    /// For a solution that ran none of its `total` cases.
    pub fn unjudged(problem: &str, verdict: Verdict, total: usize) -> Self {
        Self {
            submission: None,
            problem: problem.into(),
            solution: None,
            verdict,
            passed: 0,
            total,
            score: None,
            max_score: None,
            message: None,
            line: None,
            notes: Vec::new(),
            reference: None,
            growth: None,
            cases: Vec::new(),
        }
    }
}

pub fn class_name(curve: &Curve) -> String {
    curve.class.map_or("unclear".into(), |class| class.to_string())
}

impl From<&Outcome> for SolutionResult {
    fn from(outcome: &Outcome) -> Self {
        Self {
            solution: Some(outcome.solution.clone()),
            passed: outcome.passed(),
            message: outcome.message.clone(),
            line: outcome.line,
            notes: outcome.notes.clone(),
            reference: outcome
                .reference
                .map(|usage| ReferenceFigures { time_us: usage.time.as_micros() as u64, memory_bytes: usage.memory }),
            growth: outcome.profile.as_ref().map(|profile| GrowthResult {
                time: class_name(&profile.time),
                space: class_name(&profile.space),
                meets_goal: profile.meets_goal,
            }),
            cases: outcome.cases.iter().map(|case| CaseResult::new(outcome, case)).collect(),
            ..Self::unjudged(&outcome.problem.id, outcome.verdict, outcome.cases.len())
        }
    }
}

impl CaseResult {
    fn new(outcome: &Outcome, case: &CaseOutcome) -> Self {
        let json = |text: &str| RawValue::from_string(text.into()).ok();
        let failure = case.failure.as_ref();
        let by_name = |input: &str| {
            let members = outcome
                .problem
                .signature
                .named_input(input)
                .into_iter()
                .map(|(name, value)| format!("\"{name}\":{value}"));
            json(&format!("{{{}}}", Vec::from_iter(members).join(",")))
        };
        let reason =
            failure.and_then(|failure| failure.reason.as_ref()).map(|reason| format!("; {reason}")).unwrap_or_default();
        Self {
            name: case.name.clone(),
            verdict: case.verdict,
            time_us: case.usage.time.as_micros() as u64,
            memory_bytes: case.usage.memory,
            hidden: case.hidden,
            input: failure.and_then(|failure| by_name(&failure.input)),
            expected: failure.and_then(|failure| json(failure.expected.as_ref()?)),
            actual: failure.and_then(|failure| json(failure.actual.as_ref()?)),
            returned: failure.and_then(|failure| failure.returned),
            output: Some(case.output.clone()).filter(|output| !(case.hidden && output.is_empty())),
            message: case.message.as_ref().map(|message| format!("{message}{reason}")),
            line: case.line,
        }
    }
}
