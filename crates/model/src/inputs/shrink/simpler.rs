//! Which values count as simpler: earlier choices, numbers nearer to zero, the first letters, and false.

use crate::inputs::range::whole_range;
use crate::problem::{Domain, Scope};
use crate::value::Value;

const MOST_CHOICES_TRIED: usize = 4;

/// None unless the domain has choices or is of whole numbers.
pub fn simplest_value(domain: &Domain, scope: &Scope) -> Option<Value> {
    if let Some(first) = domain.choices.first() {
        return Some(first.clone());
    }
    if domain.kind.is_whole_number() {
        return Some(Value::Int(nearest_to_zero(domain, scope)));
    }
    None
}

/// Values that are simpler than `value`, roughly the simplest first.
pub fn simpler_values(value: &Value, domain: &Domain, scope: &Scope) -> Vec<Value> {
    if domain.has_choices() {
        let earlier = domain.choices.iter().take_while(|choice| *choice != value);
        return earlier.take(MOST_CHOICES_TRIED).cloned().collect();
    }
    match *value {
        Value::Int(number) => numbers_towards(nearest_to_zero(domain, scope), number),
        Value::Float(number) => rounder_numbers(number),
        Value::Char(letter) => ('a'..='c').take_while(|simpler| *simpler != letter).map(Value::Char).collect(),
        Value::Bool(true) => vec![Value::Bool(false)],
        _ => Vec::new(),
    }
}

fn nearest_to_zero(domain: &Domain, scope: &Scope) -> i64 {
    let (low, high) = whole_range(domain, scope);
    0.clamp(low, high)
}

/// The target and its neighbours; then half of the way there from `number`, a quarter, and so on down to one step.
fn numbers_towards(target: i64, number: i64) -> Vec<Value> {
    let target = i128::from(target);
    let distance = i128::from(number) - target;
    let mut offsets: Vec<i128> = vec![0, 1, -1, 2, 3];
    offsets.retain(|offset| offset.abs() < distance.abs());
    let mut step = distance / 2;
    while step != 0 {
        offsets.push(distance - step);
        step /= 2;
    }
    offsets.into_iter().map(|offset| Value::Int((target + offset) as i64)).collect()
}

fn rounder_numbers(number: f64) -> Vec<Value> {
    let halved = (number / 2.0).trunc();
    let with_one_decimal = (number * 10.0).trunc() / 10.0;
    let candidates = [0.0, 1.0, halved, number.trunc(), with_one_decimal];
    candidates.into_iter().filter(|candidate| candidate.abs() < number.abs()).map(Value::Float).collect()
}
