//! How the numbers at two positions of a list compare.

use serde::Deserialize;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String")]
pub struct Relation {
    pub left: usize,
    pub comparison: Comparison,
    pub right: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    AtMost,
    Less,
    Different,
}

impl Comparison {
    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::AtMost => left <= right,
            Self::Less => left < right,
            Self::Different => left != right,
        }
    }

    fn symbol(self) -> &'static str {
        match self {
            Self::AtMost => "<=",
            Self::Less => "<",
            Self::Different => "!=",
        }
    }
}

impl TryFrom<String> for Relation {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        for comparison in [Comparison::AtMost, Comparison::Less, Comparison::Different] {
            if let Some((left, right)) = text.split_once(comparison.symbol())
                && let (Some(left), Some(right)) = (position(left), position(right))
                && left != right
            {
                return Ok(Self { left, comparison, right });
            }
        }
        Err(r#"a relation compares two positions, as in "[0] < [1]", "[0] <= [1]" or "[0] != [1]""#)
    }
}

fn position(text: &str) -> Option<usize> {
    text.trim().strip_prefix('[')?.strip_suffix(']')?.parse().ok()
}

impl fmt::Display for Relation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "[{}] {} [{}]", self.left, self.comparison.symbol(), self.right)
    }
}
