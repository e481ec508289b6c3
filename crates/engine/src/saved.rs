//! The JSON report. Its format is promised to users, and every other file report is made from it.

use crate::course::KnownClass;
use crate::judging::{CaseOutcome, Curve, Outcome, Profile, Usage, Verdict};
use crate::workspace::PassedOver;
use anyhow::{Context, Result, ensure};
use judge_model::problem::Signature;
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
    /// Other files that are not used, each with the reason.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passed_over: Vec<PassedOver>,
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

/// The rows and columns of the whole gradebook.
#[derive(Serialize, Deserialize)]
pub struct Class {
    /// Sorted.
    pub submissions: Vec<String>,
    /// Sorted, unless an assignment gives their order.
    pub problems: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assignment: Option<AssignmentResult>,
    #[serde(flatten)]
    pub known: KnownClass,
    /// The problems whose answers are drawn as boards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boards: Vec<String>,
}

/// What a report may tell of an assignment, which is not its seed.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct AssignmentResult {
    pub title: String,
    /// By problem.
    pub points: BTreeMap<String, f64>,
    /// By problem, a digest of how it is marked.
    pub marking: BTreeMap<String, String>,
}

impl Class {
    pub fn points(&self, problem: &str) -> f64 {
        let assigned = self.assignment.as_ref().and_then(|assignment| assignment.points.get(problem));
        assigned.copied().unwrap_or(FULL_SCORE)
    }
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<GroupResult>,
    pub cases: Vec<CaseResult>,
}

/// A group of cases that pays all of its points or none.
#[derive(Serialize, Deserialize)]
pub struct GroupResult {
    pub name: String,
    pub score: f64,
    pub max_score: f64,
    /// Why it does not pay, as a clause that tells nothing hidden. None if it pays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The name of the failed case that shows it best.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case: Option<String>,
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
        Self {
            format: FORMAT,
            results: Vec::new(),
            unmatched: Vec::new(),
            passed_over: Vec::new(),
            errors: Vec::new(),
            sandbox: None,
            class: None,
            shard: None,
        }
    }
}

impl Report {
    /// `name` is for the error.
    pub fn parse(text: &str, name: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let advice = || format!("{name} is not a JSON report of the judge; write one with --report json=PATH");
        let Versioned { format } = serde_json::from_str(text).with_context(advice)?;
        ensure!(format == FORMAT, "{name} has format {format}, and this judge reads format {FORMAT}; update the judge");
        serde_json::from_str(text).with_context(advice)
    }

    pub fn sort_grades(&mut self) {
        self.results.sort_by(|a, b| (&a.submission, &a.problem).cmp(&(&b.submission, &b.problem)));
    }

    /// The files that are not used and may be somebody's solution.
    pub fn lost_solutions(&self) -> Vec<PassedOver> {
        self.passed_over.iter().filter(|file| file.may_be_solution).cloned().collect()
    }

    pub fn rejected(&self) -> impl Iterator<Item = &SolutionResult> {
        self.results.iter().filter(|result| result.verdict.is_rejection())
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
            groups: Vec::new(),
            cases: Vec::new(),
        }
    }
}

impl From<&Outcome> for SolutionResult {
    fn from(outcome: &Outcome) -> Self {
        Self {
            solution: Some(outcome.solution.clone()),
            passed: outcome.passed(),
            message: outcome.message.clone(),
            line: outcome.line,
            notes: outcome.notes.clone(),
            reference: outcome.reference.map(ReferenceFigures::new),
            growth: outcome.profile.as_ref().map(GrowthResult::new),
            cases: outcome.cases.iter().map(|case| CaseResult::new(&outcome.problem.signature, case)).collect(),
            ..Self::unjudged(&outcome.problem.id, outcome.verdict, outcome.cases.len())
        }
    }
}

impl ReferenceFigures {
    fn new(usage: Usage) -> Self {
        Self { time_us: usage.time.as_micros() as u64, memory_bytes: usage.memory }
    }
}

impl GrowthResult {
    fn new(profile: &Profile) -> Self {
        Self { time: class_name(&profile.time), space: class_name(&profile.space), meets_goal: profile.meets_goal }
    }
}

fn class_name(curve: &Curve) -> String {
    match curve.class {
        Some(class) => class.to_string(),
        None => "unclear".into(),
    }
}

impl CaseResult {
    fn new(signature: &Signature, case: &CaseOutcome) -> Self {
        let has_output = !case.hidden || !case.output.is_empty();
        let mut result = Self {
            name: case.name.clone(),
            verdict: case.verdict,
            time_us: case.usage.time.as_micros() as u64,
            memory_bytes: case.usage.memory,
            hidden: case.hidden,
            input: None,
            expected: None,
            actual: None,
            returned: None,
            output: has_output.then(|| case.output.clone()),
            message: case.message.clone(),
            line: case.line,
        };
        if case.verdict == Verdict::Unchecked
            && let Some([input, answer]) = &case.answered
        {
            result.input = raw_json(&signature.input_object(input));
            result.actual = raw_json(answer);
        }
        let Some(failure) = &case.failure else { return result };
        result.input = raw_json(&signature.input_object(&failure.input));
        result.expected = failure.expected.as_deref().and_then(raw_json);
        result.actual = failure.actual.as_deref().and_then(raw_json);
        result.returned = failure.returned;
        if let Some(message) = &mut result.message
            && let Some(reason) = &failure.reason
        {
            *message += &format!("; {reason}");
        }
        result
    }
}

/// None if the text is not JSON.
fn raw_json(text: &str) -> Option<Box<RawValue>> {
    RawValue::from_string(text.into()).ok()
}
