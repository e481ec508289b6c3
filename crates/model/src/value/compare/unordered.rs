//! Pairs up the items of two lists whose order is free.
//!
//! Sorting both lists pairs exact values. Rows of nearly equal floats may sort differently on the two sides, so what
//! sorting leaves over then goes through a bipartite matching.

use super::Compare;
use crate::value::Value;

/// Matching takes at least quadratic time, so longer lists are only sorted.
const LONGEST_MATCHING: usize = 1000;

/// For two lists at `depth` whose order is free: the indices of the expected
/// items that are missing, and of the actual items that are extra.
pub fn unmatched(compare: &Compare, expected: &[Value], actual: &[Value], depth: usize) -> (Vec<usize>, Vec<usize>) {
    let mut pairing = Pairing { compare, expected, actual, item_depth: depth + 1, partners: vec![None; actual.len()] };
    let mut missing = pairing.pair_by_sorting();
    let is_short = expected.len().max(actual.len()) <= LONGEST_MATCHING;
    if is_short && expected.iter().any(holds_float) {
        pairing.pair_by_matching(&mut missing);
    }
    missing.sort_unstable();
    let extra = (0..actual.len()).filter(|&index| pairing.partners[index].is_none()).collect();
    (missing, extra)
}

fn holds_float(value: &Value) -> bool {
    matches!(value, Value::Float(_)) || value.items().iter().any(holds_float)
}

struct Pairing<'a> {
    compare: &'a Compare,
    expected: &'a [Value],
    actual: &'a [Value],
    item_depth: usize,
    /// For each actual item, the index of the expected item that it is paired with.
    partners: Vec<Option<usize>>,
}

struct SortedItem {
    key: Value,
    /// Where the item is in its own list.
    index: usize,
}

impl Pairing<'_> {
    fn are_equal(&self, expected_index: usize, actual_index: usize) -> bool {
        let expected = &self.expected[expected_index];
        let actual = &self.actual[actual_index];
        self.compare.reversed_path(expected, actual, self.item_depth).is_none()
    }

    /// Walks both lists in sorted order, and gives the indices of the expected items that found no partner.
    fn pair_by_sorting(&mut self) -> Vec<usize> {
        let mut missing = Vec::new();
        let mut actual_items = self.sorted(self.actual).into_iter().peekable();
        for expected in self.sorted(self.expected) {
            let is_equal = |actual: &SortedItem| self.are_equal(expected.index, actual.index);
            let is_extra = |actual: &SortedItem| actual.key < expected.key && !is_equal(actual);
            while actual_items.peek().is_some_and(is_extra) {
                actual_items.next();
            }
            match actual_items.next_if(is_equal) {
                Some(actual) => self.partners[actual.index] = Some(expected.index),
                None => missing.push(expected.index),
            }
        }
        missing
    }

    fn sorted(&self, items: &[Value]) -> Vec<SortedItem> {
        let mut sorted = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            sorted.push(SortedItem { key: sort_key(self.compare, item, self.item_depth), index });
        }
        sorted.sort_by(|left, right| left.key.order(&right.key));
        sorted
    }

    /// Takes out of `missing` each item that can be given a partner.
    fn pair_by_matching(&mut self, missing: &mut Vec<usize>) {
        let mut tried = vec![false; self.actual.len()];
        missing.retain(|&expected_index| {
            let is_paired = self.find_partner(expected_index, &mut tried);
            // A dead end stays one until the pairs change, and a second look at it would make this cubic.
            if is_paired {
                tried.fill(false);
            }
            !is_paired
        });
    }

    /// Looks for one augmenting path: an equal item that is free, or whose partner can move to another.
    fn find_partner(&mut self, expected_index: usize, tried: &mut [bool]) -> bool {
        for actual_index in 0..self.actual.len() {
            if tried[actual_index] || !self.are_equal(expected_index, actual_index) {
                continue;
            }
            tried[actual_index] = true;
            let is_available = match self.partners[actual_index] {
                None => true,
                Some(partner) => self.find_partner(partner, tried),
            };
            if is_available {
                self.partners[actual_index] = Some(expected_index);
                return true;
            }
        }
        false
    }
}

/// The value with each of its unordered lists sorted, so that equal values sort alike.
fn sort_key(compare: &Compare, value: &Value, depth: usize) -> Value {
    let Value::List(items) = value else { return value.clone() };
    let mut keys: Vec<Value> = items.iter().map(|item| sort_key(compare, item, depth + 1)).collect();
    if compare.is_unordered_at(depth) {
        keys.sort_by(Value::order);
    }
    Value::List(keys)
}
