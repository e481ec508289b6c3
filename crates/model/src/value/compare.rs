//! Decides whether an answer equals the expected one, and where it first does not.

use super::Value;
use serde::{Deserialize, Serialize};

/// Up to this many items, an unordered list of floats is matched pair by pair.
const LONGEST_MATCHING: usize = 1000;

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
        self.tolerance.unwrap_or(1e-5)
    }

    pub fn difference(&self, expected: &Value, actual: &Value) -> Option<Difference> {
        let mut path = self.path_back(expected, actual, 0)?;
        path.reverse();
        Some(Difference { path })
    }

    fn path_back(&self, expected: &Value, actual: &Value, depth: usize) -> Option<Vec<usize>> {
        let same = match (expected, actual) {
            (Value::Float(expected), Value::Float(actual)) => {
                // The slack keeps an error of exactly the tolerance, as written in decimal, within it.
                (expected - actual).abs() <= self.tolerance() * expected.abs().max(1.0) * (1.0 + 1e-9)
            }
            (Value::List(expected), Value::List(actual)) if self.unordered.contains(&depth) => {
                expected.len() == actual.len() && unmatched(self, expected, actual, depth).0.is_empty()
            }
            (Value::List(expected), Value::List(actual)) => {
                for (index, (expected, actual)) in expected.iter().zip(actual).enumerate() {
                    if let Some(mut path) = self.path_back(expected, actual, depth + 1) {
                        path.push(index);
                        return Some(path);
                    }
                }
                return (expected.len() != actual.len()).then(|| vec![expected.len().min(actual.len())]);
            }
            _ => expected == actual,
        };
        (!same).then(Vec::new)
    }

    fn sorted(&self, value: &Value, depth: usize) -> Value {
        let Value::List(items) = value else { return value.clone() };
        let mut items: Vec<Value> = items.iter().map(|item| self.sorted(item, depth + 1)).collect();
        if self.unordered.contains(&depth) {
            items.sort_by(Value::order);
        }
        Value::List(items)
    }
}

/// For two lists at `depth` whose order is free: the indices of the expected
/// items that are missing, and of the actual items that are extra.
pub fn unmatched(compare: &Compare, expected: &[Value], actual: &[Value], depth: usize) -> (Vec<usize>, Vec<usize>) {
    let same = |e: usize, a: usize| compare.path_back(&expected[e], &actual[a], depth + 1).is_none();
    let ranked = |items: &[Value]| {
        let mut ranked: Vec<(Value, usize)> =
            items.iter().map(|item| compare.sorted(item, depth + 1)).zip(0..).collect();
        ranked.sort_by(|a, b| a.0.order(&b.0));
        ranked.into_iter().peekable()
    };
    let mut partners = vec![None; actual.len()];
    let mut missing = Vec::new();
    let mut offered = ranked(actual);
    for (wanted, e) in ranked(expected) {
        while offered.next_if(|(item, a)| *item < wanted && !same(e, *a)).is_some() {}
        match offered.next_if(|(_, a)| same(e, *a)) {
            Some((_, a)) => partners[a] = Some(e),
            None => missing.push(e),
        }
    }
    // Rows of nearly equal floats may sort differently on the two sides.
    if expected.len().max(actual.len()) <= LONGEST_MATCHING && expected.iter().any(holds_float) {
        // What led nowhere leads nowhere until the matching changes, and a second look would make this cubic.
        let mut tried = vec![false; actual.len()];
        missing.retain(|&e| {
            let found = find_partner(e, &same, &mut partners, &mut tried);
            if found {
                tried.fill(false);
            }
            !found
        });
    }
    missing.sort_unstable();
    (missing, (0..actual.len()).filter(|&a| partners[a].is_none()).collect())
}

fn holds_float(value: &Value) -> bool {
    matches!(value, Value::Float(_)) || value.items().iter().any(holds_float)
}

/// One augmenting path of a bipartite matching.
fn find_partner(
    e: usize,
    same: &dyn Fn(usize, usize) -> bool,
    partners: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    for a in 0..partners.len() {
        if !tried[a] && same(e, a) {
            tried[a] = true;
            if partners[a].is_none_or(|rival| find_partner(rival, same, partners, tried)) {
                partners[a] = Some(e);
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::parse;

    #[test]
    fn order_and_tolerance() {
        for (kind, unordered, expected, actual, same) in [
            ("integer[]", &[0][..], "[2,2,4]", "[2,4,4]", false),
            ("integer[]", &[0], "[2,2,4]", "[4,2,2]", true),
            ("integer[]", &[0], "[2]", "[2,2]", false),
            ("integer[][]", &[0], "[[0,1]]", "[[1,0]]", false),
            ("integer[][]", &[0, 1], "[[0,1],[2]]", "[[2],[1,0]]", true),
            ("integer[][]", &[1], "[[0,1],[2]]", "[[2],[1,0]]", false),
            ("long", &[], "9007199254740995", "9007199254740996", false),
            ("double[]", &[], "[0.66667,0.0]", "[0.6666666667,-0.0]", true),
            ("double", &[], "1e9", "1000001000", true),
            ("double", &[], "1", "1.00002", false),
            ("double[][]", &[0], "[[1.0,5],[1.000001,3]]", "[[1.000001,5],[1.0,3]]", true),
        ] {
            let compare = Compare { unordered: unordered.to_vec(), ..Compare::default() };
            let [wanted, given] = [expected, actual].map(|text| parse(text, &kind.parse().unwrap()).unwrap());
            assert_eq!(compare.difference(&wanted, &given).is_none(), same, "{expected} {actual}");
        }
    }
}
