//! The format of assignment files. It is promised to users.
//! The doc comments here become the descriptions in the JSON Schema.

use crate::problem::{check_format, check_is_object, read_json, without_comments};
use anyhow::Result;
use serde::{Deserialize, Serialize};

/// What a class must solve, and how it is marked.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object with problems")]
pub struct AssignmentFile {
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// The version of this format: 1.
    pub format: Option<u32>,
    /// The name of its column in a gradebook; the file's name unless given.
    pub title: Option<String>,
    pub problems: Vec<ProblemEntry>,
    /// The languages that are allowed, such as python; all unless given.
    pub languages: Option<Vec<String>>,
    /// Chooses the generated cases. Keep it from the class.
    #[serde(default)]
    pub seed: u64,
    /// Whether a solution loses points if it is measured to miss the problem's complexity goal.
    #[serde(default)]
    pub require_goal: bool,
    #[serde(default)]
    pub marking: Marking,
    /// The deadline with its time zone, such as 2027-02-01T23:59:00-05:00, for an export that does not mark late work.
    pub due: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a problem: an object with id and points")]
pub struct ProblemEntry {
    /// The id of a bundled problem, or of one in the workspace.
    pub id: String,
    /// It may be left out where groups are named.
    pub points: Option<Points>,
    /// The assignment's unless given.
    pub marking: Option<Marking>,
    /// The assignment's unless given.
    pub require_goal: Option<bool>,
    /// Your own groups of cases, in place of examples, edge, small and large.
    pub groups: Option<Vec<GroupEntry>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a group: an object with name, points and cases")]
pub struct GroupEntry {
    pub name: String,
    pub points: Points,
    /// Each is examples, edge, small, large, or a case's name, in which * stands for anything. The group's name unless
    /// given.
    pub cases: Option<Vec<String>>,
    /// Earlier groups that must pass too.
    #[serde(default)]
    pub needs: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Marking {
    /// A group of cases pays only if all of it passes.
    #[default]
    Groups,
    /// Only an accepted solution earns points.
    AllOrNothing,
    /// Each case that passes earns its share of the weight.
    ByCase,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "f64")]
pub struct Points(pub f64);

impl TryFrom<f64> for Points {
    type Error = &'static str;

    /// Gradebooks hold hundredths, so finer points could not add up there.
    fn try_from(points: f64) -> Result<Self, Self::Error> {
        let hundredths = (points * 100.0).round();
        if (0.0..=1e6).contains(&points) && (hundredths / 100.0 - points).abs() < 1e-9 {
            return Ok(Self(points.abs()));
        }
        Err("points are from 0 to 1000000, with two decimal places at most")
    }
}

impl AssignmentFile {
    pub const LARGEST_MB: u64 = 1;

    /// `path` is for errors.
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: Option<u32>,
        }
        let text = without_comments(bytes, path)?;
        check_is_object(path, &text, "docs/reference/assignments.md")?;
        // Whatever else is wrong with a file of a newer format may be right in that format.
        if let Ok(Versioned { format }) = serde_json::from_str(&text) {
            check_format(path, format)?;
        }
        read_json(path, &text)
    }
}
