//! Edits a value until it meets its domain's demands. It draws nothing, so it serves `generate` and `fit` alike.
//!
//! A value that cannot be mended stays illegal, and its caller drops it.

mod counts;
mod graphs;
mod rows;
#[cfg(test)]
mod tests;

use super::generate::list_or_string;
use super::range::{listed_values, whole_range};
use crate::problem::file::{Comparison, Form, Relation};
use crate::problem::{Bound, Demand, Domain, Scope, Span};
use crate::value::Value;
use std::collections::HashSet;

/// At any depth.
pub fn has_demands(domain: &Domain) -> bool {
    !domain.demands.is_empty() || domain.parts.iter().any(has_demands)
}

pub fn mend(domain: &Domain, value: &mut Value, scope: &Scope) {
    if let Value::List(items) = value
        && domain.parts.iter().any(has_demands)
    {
        mend_items(domain, items, scope);
    }
    // One edit may undo another, as in a chain of three positions.
    for _ in 0..domain.demands.len() {
        for demand in &domain.demands {
            if !demand.is_met_by(value, domain, scope) {
                meet(demand, domain, value, scope);
            }
        }
    }
}

/// Mended items may have become equal, or have left their order.
fn mend_items(domain: &Domain, items: &mut Vec<Value>, scope: &Scope) {
    for (index, item) in items.iter_mut().enumerate() {
        mend(domain.part(index), item, scope);
    }
    if domain.distinct && !domain.kind.is_node() {
        let mut seen = HashSet::new();
        items.retain(|item| seen.insert(domain.distinct_key(item).to_string()));
    }
    if domain.sorted {
        items.sort_by(Value::order);
    }
}

fn meet(demand: &Demand, domain: &Domain, value: &mut Value, scope: &Scope) {
    let surplus = match demand {
        Demand::Step(step) => domain.beyond_step(value, *step, scope),
        _ => 0,
    };
    if let Value::Int(number) = value {
        *number = match demand {
            Demand::Except(_) => neighbour(*number, whole_range(domain, scope)),
            _ => number.saturating_sub(surplus),
        };
        return;
    }
    let mut items = value.parts().into_owned();
    match demand {
        Demand::Step(_) => items.truncate(items.len().saturating_sub(surplus as usize)),
        Demand::Sum(span) => bring_sum_within(span, &mut items, whole_range(domain.part(0), scope), scope),
        Demand::Descending => items.sort_by(|left, right| right.order(left)),
        Demand::DistinctCells => rows::replace_repeated_cells(domain, &mut items, scope),
        Demand::Increasing(positions) => rows::make_increasing(positions, domain, &mut items, scope),
        Demand::Relation(relation) => relate(*relation, domain, &mut items, scope),
        Demand::Fixed { at, value } => set_at(domain, &mut items, at, value, scope),
        Demand::Contains { value, count } => counts::bring_within(count, value, domain, &mut items, scope),
        Demand::Graph(kind) => graphs::make(*kind, domain, &mut items, scope),
        Demand::Form(Form::Words) => fill_stray_spaces(domain, &mut items),
        Demand::Form(Form::Numeral) => items[0] = if value.text().is_some() { Value::Char('1') } else { Value::Int(1) },
        Demand::Except(_) => {}
    }
    *value = list_or_string(domain, items);
}

/// The next number, or the one before if that is the last.
fn neighbour(number: i64, (_, high): (i64, i64)) -> i64 {
    if number < high { number + 1 } else { number.saturating_sub(1) }
}

/// Scales the items towards their least value, or raises them from the first on.
fn bring_sum_within(span: &Span, items: &mut [Value], (low, high): (i64, i64), scope: &Scope) {
    let (least, most) = span.whole(scope);
    let [low, high, least, most] = [low, high, least, most].map(i128::from);
    let sum: i128 = items.iter().filter_map(Value::int).map(i128::from).sum();
    let floor = low * items.len() as i128;
    let mut lacking = least - sum;
    for item in items {
        let Value::Int(number) = item else { continue };
        let old = i128::from(*number);
        if sum > most && most >= floor {
            *number = (low + (old - low).saturating_mul(most - floor) / (sum - floor)) as i64;
        } else if lacking > 0 {
            let raised = high.min(old + lacking);
            lacking -= raised - old;
            *number = raised as i64;
        }
    }
}

fn relate(Relation { left, comparison, right }: Relation, domain: &Domain, items: &mut [Value], scope: &Scope) {
    let (Some(&Value::Int(first)), Some(&Value::Int(second))) = (items.get(left), items.get(right)) else { return };
    let left_range = whole_range(domain.part(left), scope);
    let right_range = whole_range(domain.part(right), scope);
    let mut lesser = first.min(second).clamp(left_range.0, left_range.1);
    let mut greater = first.max(second).clamp(right_range.0, right_range.1);
    if lesser == greater && comparison != Comparison::AtMost {
        if greater < right_range.1 {
            greater += 1;
        } else {
            lesser = lesser.saturating_sub(1);
        }
    }
    items[left] = Value::Int(lesser);
    items[right] = Value::Int(greater);
}

fn set_at(domain: &Domain, items: &mut [Value], at: &[Bound], wanted: &Value, scope: &Scope) {
    let Some((index, deeper)) = at.split_first() else { return };
    let index = index.whole(scope) as usize;
    let Some(item) = items.get_mut(index) else { return };
    if deeper.is_empty() {
        *item = wanted.clone();
        return;
    }
    let mut row = item.parts().into_owned();
    set_at(domain.part(index), &mut row, deeper, wanted, scope);
    *item = list_or_string(domain.part(index), row);
}

/// A letter takes the place of each space that is first, last or after another, so that the length stays.
fn fill_stray_spaces(domain: &Domain, letters: &mut [Value]) {
    let space = Value::Char(' ');
    let alphabet = listed_values(domain.part(0));
    let Some(filler) = letters.iter().chain(&*alphabet).find(|letter| **letter != space).cloned() else { return };
    for index in 0..letters.len() {
        let is_stray = index == 0 || index + 1 == letters.len() || letters[index - 1] == space;
        if letters[index] == space && is_stray {
            letters[index] = filler.clone();
        }
    }
}
