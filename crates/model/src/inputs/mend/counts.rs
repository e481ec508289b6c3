//! Plants a value, or removes it, until it occurs as often as it must.

use crate::inputs::generate::list_or_string;
use crate::inputs::range::{listed_values, whole_range};
use crate::problem::{Demand, Domain, Scope, Span};
use crate::value::Value;
use judge_runtime::Random;

pub fn bring_within(span: &Span, wanted: &Value, domain: &Domain, items: &mut [Value], scope: &Scope) {
    let mut scalars = Vec::new();
    items.iter().for_each(|item| collect_scalars(item, &mut scalars));
    let (least, most) = span.whole(scope);
    let count = scalars.iter().filter(|scalar| *scalar == wanted).count() as i64;
    // The value itself is the seed, so that different drafts are edited in different places.
    let seed = scalars.iter().fold(0, |seed: u64, scalar| seed.wrapping_mul(31) ^ code_of(scalar));
    let mut positions: Vec<usize> = (0..scalars.len()).collect();
    Random::new(seed).shuffle(&mut positions);

    let (change, new_value) = if count < least {
        positions.retain(|&position| !is_counted(&scalars[position], domain));
        (least.abs_diff(count), wanted.clone())
    } else {
        positions.retain(|&position| scalars[position] == *wanted);
        let Some(other) = uncounted_value(domain, scope) else { return };
        (count.abs_diff(most), other)
    };
    for position in positions.into_iter().take(change as usize) {
        scalars[position] = new_value.clone();
    }
    put_back(domain, items, &mut scalars.into_iter());
}

fn code_of(scalar: &Value) -> u64 {
    scalar.int().map_or_else(|| scalar.char().map_or(0, u64::from), |number| number as u64)
}

/// To replace such a value, or to plant one, might undo another count.
fn is_counted(scalar: &Value, domain: &Domain) -> bool {
    domain.demands.iter().any(|demand| matches!(demand, Demand::Contains { value, .. } if value == scalar))
}

fn uncounted_value(domain: &Domain, scope: &Scope) -> Option<Value> {
    let mut cell = domain;
    while !cell.is_scalar() {
        cell = cell.part(0);
    }
    let mut values = listed_values(cell).into_owned();
    if values.is_empty() {
        let (low, high) = whole_range(cell, scope);
        values.extend((low..=high).take(domain.demands.len() + 1).map(Value::Int));
    }
    values.into_iter().find(|value| !is_counted(value, domain))
}

fn collect_scalars(value: &Value, scalars: &mut Vec<Value>) {
    match value {
        Value::Text(_) | Value::List(_) => value.parts().iter().for_each(|part| collect_scalars(part, scalars)),
        _ => scalars.push(value.clone()),
    }
}

fn put_back(domain: &Domain, items: &mut [Value], scalars: &mut impl Iterator<Item = Value>) {
    for (index, item) in items.iter_mut().enumerate() {
        if matches!(item, Value::Text(_) | Value::List(_)) {
            let mut parts = item.parts().into_owned();
            put_back(domain.part(index), &mut parts, scalars);
            *item = list_or_string(domain.part(index), parts);
        } else if let Some(scalar) = scalars.next() {
            *item = scalar;
        }
    }
}
