//! The shapes of a list or a string. Each picks from a ladder, which is the items in ascending order.

use crate::inputs::range::{listed_values, start_of_run, whole_range};
use crate::problem::{Domain, Scope};
use crate::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Sorted,
    Reversed,
    Valley,
    Peak,
    Sawtooth,
    RunThenHigher,
    RunThenLower,
    FlatThenRamp,
    RampThenFlat,
    Alternating,
}

pub const ORDERS: [(&str, Order); 10] = [
    ("sorted", Order::Sorted),
    ("reversed", Order::Reversed),
    ("run-then-higher", Order::RunThenHigher),
    ("flat-then-ramp", Order::FlatThenRamp),
    ("valley", Order::Valley),
    ("peak", Order::Peak),
    ("run-then-lower", Order::RunThenLower),
    ("ramp-then-flat", Order::RampThenFlat),
    ("sawtooth", Order::Sawtooth),
    ("alternating", Order::Alternating),
];

impl Order {
    /// The other orders use each rung once.
    pub fn repeats_items(self) -> bool {
        !matches!(self, Self::Sorted | Self::Reversed | Self::Valley | Self::Peak | Self::Sawtooth)
    }

    pub fn arrange(self, ladder: &[Value]) -> Value {
        Value::List(self.rungs(ladder.len()).into_iter().map(|rung| ladder[rung].clone()).collect())
    }

    fn rungs(self, count: usize) -> Vec<usize> {
        let all = 0..count;
        let top = count.saturating_sub(1);
        let every = |step: usize, first: usize| (first..count).step_by(step);
        match self {
            Self::Sorted => all.collect(),
            Self::Reversed => all.rev().collect(),
            Self::Valley => every(2, 1).rev().chain(every(2, 0)).collect(),
            Self::Peak => every(2, 0).chain(every(2, 1).rev()).collect(),
            Self::Sawtooth => {
                let teeth = count.isqrt();
                (0..teeth).flat_map(|tooth| every(teeth, tooth)).collect()
            }
            Self::RunThenHigher => all.map(|index| if index < top { 0 } else { top }).collect(),
            Self::RunThenLower => all.map(|index| if index < top { top } else { 0 }).collect(),
            Self::FlatThenRamp => all.map(|index| index.saturating_sub(count / 2)).collect(),
            Self::RampThenFlat => all.map(|index| index.min(count / 2)).collect(),
            Self::Alternating => all.map(|index| index % 2 * top).collect(),
        }
    }
}

pub fn sorted_items(value: &Value) -> Vec<Value> {
    let mut items = value.parts().into_owned();
    items.sort_by(Value::order);
    items
}

/// A ladder as long as `value`, with the smallest steps that the constraints allow.
pub fn ramp(domain: &Domain, value: &Value, scope: &Scope) -> Vec<Value> {
    let count = value.length();
    let item = domain.part(0);
    let listed = listed_values(item);
    if !listed.is_empty() {
        return (0..count).map(|rung| listed[rung * listed.len() / count].clone()).collect();
    }
    if item.kind.is_whole_number() {
        return numbers(count, whole_range(item, scope)).map(Value::Int).collect();
    }
    chain(item, value, scope).unwrap_or_else(|| sorted_items(value))
}

/// Consecutive numbers from about 1. Each is repeated if the range is too narrow.
fn numbers(count: usize, (low, high): (i64, i64)) -> impl Iterator<Item = i64> {
    let start = start_of_run(1, count, (low, high));
    let different = high.abs_diff(start).saturating_add(1).min(count as u64) as usize;
    (0..count).map(move |rung| start + (rung * different / count) as i64)
}

/// Rows that start `[0, 1]`, `[1, 2]` and so on. As edges they are a path, and as intervals they touch.
pub fn chain(row: &Domain, value: &Value, scope: &Scope) -> Option<Vec<Value>> {
    let starts_with_two_numbers =
        |row: &Value| matches!(row.items(), [Value::Int(_), Value::Int(_)] | [Value::Int(_), Value::Int(_), _]);
    if row.part(0).has_choices() || !value.items().iter().all(starts_with_two_numbers) {
        return None;
    }
    let (low, high) = whole_range(row.part(0), scope);
    let start = start_of_run(0, value.length() + 1, (low, high));
    let link = |(from, row): (i64, &Value)| {
        Value::List([&[Value::Int(from), Value::Int(from + 1)], &row.items()[2..]].concat())
    };
    Some((start..high).zip(value.items()).map(link).collect())
}
