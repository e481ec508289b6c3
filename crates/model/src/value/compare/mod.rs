//! Decides whether an answer equals the expected one, and where it first does not.

mod unordered;

pub use unordered::unmatched;

use super::Value;
use serde::{Deserialize, Serialize};

const DEFAULT_TOLERANCE: f64 = 1e-5;
/// This keeps an error of exactly the tolerance, as written in decimal, within the tolerance.
const ROUNDING_SLACK: f64 = 1.0 + 1e-9;

/// How an answer is compared. In a design case it holds for each call's result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Compare {
    /// The depths at which order is free; 0 is the outermost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unordered: Vec<usize>,
    /// The absolute or relative error allowed in a double; 1e-5 unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<f64>,
    /// The answer is the first k items of the mutated parameter, k being the returned value.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub prefix: bool,
}

/// The indices that lead to the first difference. It stops at a list whose order is free.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub path: Vec<usize>,
}

impl Compare {
    pub fn tolerance(&self) -> f64 {
        self.tolerance.unwrap_or(DEFAULT_TOLERANCE)
    }

    /// None if `actual` is right.
    pub fn difference(&self, expected: &Value, actual: &Value) -> Option<Difference> {
        let mut path = self.reversed_path(expected, actual, 0)?;
        path.reverse();
        Some(Difference { path })
    }

    /// The path to the first difference, innermost index first. Building it on the way out spares equal values an
    /// allocation.
    fn reversed_path(&self, expected: &Value, actual: &Value, depth: usize) -> Option<Vec<usize>> {
        let are_equal = match (expected, actual) {
            (Value::Float(expected), Value::Float(actual)) => self.is_close(*expected, *actual),
            (Value::List(expected), Value::List(actual)) => {
                if !self.is_unordered_at(depth) {
                    return self.reversed_path_in_list(expected, actual, depth);
                }
                self.have_same_items(expected, actual, depth)
            }
            _ => expected == actual,
        };
        if are_equal { None } else { Some(Vec::new()) }
    }

    fn reversed_path_in_list(&self, expected: &[Value], actual: &[Value], depth: usize) -> Option<Vec<usize>> {
        for (index, (expected, actual)) in expected.iter().zip(actual).enumerate() {
            if let Some(mut path) = self.reversed_path(expected, actual, depth + 1) {
                path.push(index);
                return Some(path);
            }
        }
        if expected.len() == actual.len() {
            return None;
        }
        let end_of_shorter = expected.len().min(actual.len());
        Some(vec![end_of_shorter])
    }

    fn have_same_items(&self, expected: &[Value], actual: &[Value], depth: usize) -> bool {
        if expected.len() != actual.len() {
            return false;
        }
        let (missing, _) = unmatched(self, expected, actual, depth);
        missing.is_empty()
    }

    fn is_close(&self, expected: f64, actual: f64) -> bool {
        let allowed_error = self.tolerance() * expected.abs().max(1.0) * ROUNDING_SLACK;
        // Any comparison with NaN is false, so this way round NaN is close to nothing.
        (expected - actual).abs() <= allowed_error
    }

    fn is_unordered_at(&self, depth: usize) -> bool {
        self.unordered.contains(&depth)
    }
}

#[cfg(test)]
mod tests;
