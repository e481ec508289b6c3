//! The formats of problem files and cases files. They are promised to users.
//! The doc comments here become the descriptions in the JSON Schema.

mod constraint;
mod relation;

pub use constraint::{Constraint, FixedItem, Form, GraphKind, Occurrence, TreeKind};
pub use relation::{Comparison, Relation};

use super::{Bound, Class, Function, Heading, Signature};
use crate::value::Compare;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// The newest format that this release reads.
pub const FORMAT: u32 = 1;

/// A problem and its cases.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object with id, cases, and function or class")]
pub struct ProblemFile<'a> {
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The version of this format: 1.
    pub format: Option<u32>,
    /// Letters, digits, - and _.
    pub id: String,
    /// LeetCode's number.
    pub number: Option<u32>,
    pub title: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// The first one places the problem in `judge list`.
    #[serde(default)]
    pub topics: Vec<String>,
    /// The patterns that solve it, such as "monotonic stack". People search by them.
    #[serde(default)]
    pub tags: Vec<String>,
    /// The study lists or assignments that the problem belongs to.
    #[serde(default)]
    pub lists: Vec<String>,
    /// Its place in each of those lists that has an order of its own.
    #[serde(default)]
    pub places: BTreeMap<String, u32>,
    pub statement: Option<Statement>,
    /// From a nudge to the idea.
    #[serde(default)]
    pub hints: Vec<String>,
    pub function: Option<Function>,
    pub class: Option<Class>,
    #[serde(default)]
    pub compare: Compare,
    #[serde(default)]
    pub limits: Limits,
    /// A right solution, as a path from the workspace.
    pub reference: Option<String>,
    #[serde(default)]
    pub goal: Goal,
    /// The legal inputs, by parameter name. A design problem also has `calls` and `method.parameter`.
    pub constraints: Option<BTreeMap<String, Constraint>>,
    /// More kinds of input, which `generate` in the rules file makes.
    #[serde(default)]
    pub kinds: Vec<String>,
    /// Recipes for generated cases. A problem with constraints and a reference has some by default.
    pub generated: Option<Vec<Recipe>>,
    /// About how many small inputs the sweep has; 6000 unless given, and 0 for no sweep.
    pub sweep: Option<u16>,
    /// Every input that meets the constraints is legal, whatever `imported` lists or `generate` in the rules file does.
    #[serde(default)]
    pub complete_constraints: bool,
    pub imported: Option<Imported>,
    #[serde(borrow)]
    pub cases: Vec<CaseEntry<'a>>,
}

impl ProblemFile<'_> {
    /// None unless the file has exactly one of `function` and `class`.
    pub fn signature(&self) -> Option<Signature> {
        match (&self.function, &self.class) {
            (Some(function), None) => Some(Signature::Function(function.clone())),
            (None, Some(class)) => Some(Signature::Class(class.clone())),
            _ => None,
        }
    }

    pub fn heading(&self) -> Heading {
        Heading {
            id: self.id.clone(),
            number: self.number,
            title: self.title.clone().unwrap_or_else(|| self.id.clone()),
            difficulty: self.difficulty,
            topics: self.topics.clone(),
            tags: self.tags.clone(),
            lists: self.lists.clone(),
            places: self.places.clone(),
        }
    }
}

/// What `judge import` could not settle. Such a problem has generated cases even if its reference is slow or missing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Imported {
    /// The statement's constraints that `constraints` lacks. While any is listed, no generated case rejects a solution.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    /// What the statement's prose promises about the inputs. These count as `unread` does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub promises: Vec<String>,
    /// The sentence that promises an answer within its type. It counts as `unread` does, unless a Python reference shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_fits: Option<String>,
    /// The sentence that allows several answers. Until a rules file has `check`, no answer that differs is rejected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub several_answers: Option<String>,
    /// The statement does not say whether order matters, so an answer that differs only in order is not rejected.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub order_unknown: bool,
}

/// More cases for a problem.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object with extends and cases")]
pub struct CasesFile<'a> {
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The version of this format: 1.
    pub format: Option<u32>,
    /// The problem's id.
    pub extends: String,
    #[serde(borrow)]
    pub cases: Vec<CaseEntry<'a>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a case: an object with input and expected")]
pub struct CaseEntry<'a> {
    /// Unique in the problem; case-N unless given.
    pub name: Option<String>,
    /// An object by parameter name, or an array in parameter order. A design case has calls and args.
    #[serde(borrow)]
    pub input: &'a RawValue,
    /// The right answer. Without this or any_of, the reference supplies it.
    #[serde(borrow, default, deserialize_with = "keep_null")]
    pub expected: Option<&'a RawValue>,
    /// Several right answers.
    #[serde(borrow)]
    pub any_of: Option<Vec<&'a RawValue>>,
    /// Markdown that says why the answer is right. `judge show` prints it under an example.
    pub explanation: Option<String>,
    /// Keeps the case out of `judge run`.
    #[serde(default)]
    pub hidden: bool,
    /// The case's share of a score; 1 unless given.
    pub weight: Option<Weight>,
}

/// serde would take `"expected": null` for a missing answer.
fn keep_null<'de: 'a, 'a, D: Deserializer<'de>>(reader: D) -> Result<Option<&'a RawValue>, D::Error> {
    <&RawValue>::deserialize(reader).map(Some)
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "f64")]
pub struct Weight(pub f64);

impl TryFrom<f64> for Weight {
    type Error = &'static str;

    fn try_from(weight: f64) -> Result<Self, Self::Error> {
        if (0.0..=1e9).contains(&weight) { Ok(Self(weight)) } else { Err("a weight is from 0 to 1000000000") }
    }
}

/// Markdown: one string, or a list of paragraphs.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "expected a string or a list of paragraphs")]
pub enum Statement {
    Whole(String),
    Paragraphs(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    #[serde(alias = "Easy")]
    Easy,
    #[serde(alias = "Medium")]
    Medium,
    #[serde(alias = "Hard")]
    Hard,
}

/// For one case in Rust. Other languages get more time.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Limits {
    /// Processor time; 2000 unless given.
    pub time_ms: u32,
    /// Resident memory; 256 unless given.
    pub memory_mb: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time_ms: 2000, memory_mb: 256 }
    }
}

/// The complexity that the best solutions reach.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub time: Option<Growth>,
    /// Extra space, without the returned value.
    pub space: Option<Growth>,
    /// What n is, such as `nums.length`; the count of the input's elements unless given.
    pub n: Option<Bound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Growth {
    #[serde(rename = "1")]
    Constant,
    #[serde(rename = "log n")]
    Logarithmic,
    #[serde(rename = "sqrt n")]
    Root,
    #[serde(rename = "n")]
    Linear,
    #[serde(rename = "n log n")]
    Linearithmic,
    #[serde(rename = "n^2")]
    Quadratic,
    #[serde(rename = "n^3")]
    Cubic,
    #[serde(rename = "exponential")]
    Exponential,
}

impl Growth {
    /// As people write it: `O(n log n)`, but `exponential`.
    pub fn big_o(self) -> String {
        match self {
            Self::Exponential => self.to_string(),
            _ => format!("O({self})"),
        }
    }
}

impl std::fmt::Display for Growth {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(formatter)
    }
}

/// Generated cases, as the way to make them.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub size: Size,
    /// One kind of input; every kind in turn unless given.
    pub kind: Option<String>,
    /// How many; one of each kind unless given.
    pub count: Option<u16>,
    #[serde(default)]
    pub seed: u64,
    pub weight: Option<Weight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Size {
    /// Up to about 12 items a list, or 6 by 6 cells.
    Small,
    /// Up to about 300 items a list, or 25 by 25 cells.
    Medium,
    /// As large as the constraints allow.
    Largest,
}
