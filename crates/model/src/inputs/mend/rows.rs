//! Mends the numbers of a list of rows as one sequence.

use crate::inputs::range::whole_range;
use crate::problem::{Domain, Scope};
use crate::value::Value;
use judge_runtime::Random;
use std::collections::HashSet;

/// The numbers at the positions that `is_wanted` picks, row after row.
fn numbers_of(rows: &mut [Value], is_wanted: impl Fn(usize) -> bool) -> Vec<&mut i64> {
    let mut numbers = Vec::new();
    for row in rows {
        let Value::List(cells) = row else { continue };
        for (position, cell) in cells.iter_mut().enumerate() {
            if let (Value::Int(number), true) = (cell, is_wanted(position)) {
                numbers.push(number);
            }
        }
    }
    numbers
}

/// Each repeat becomes one of the least numbers that are free, in no particular order.
pub fn replace_repeated_cells(domain: &Domain, rows: &mut [Value], scope: &Scope) {
    let (low, high) = whole_range(domain.part(0).part(0), scope);
    let mut repeats = numbers_of(rows, |_| true);
    let mut used = HashSet::new();
    repeats.retain(|number| !used.insert(**number));
    let mut free: Vec<i64> = (low..=high).filter(|number| !used.contains(number)).take(repeats.len()).collect();
    Random::new(used.iter().fold(0, |seed: u64, number| seed.wrapping_add(*number as u64))).shuffle(&mut free);
    for (repeat, number) in repeats.into_iter().zip(free) {
        *repeat = number;
    }
}

/// Sorts the numbers, and then parts those that are equal: upwards, and back down from the top of their range.
pub fn make_increasing(positions: &[usize], domain: &Domain, rows: &mut [Value], scope: &Scope) {
    let (_, high) = whole_range(domain.part(0).part(positions[0]), scope);
    let places = numbers_of(rows, |position| positions.contains(&position));
    let mut numbers: Vec<i64> = places.iter().map(|number| **number).collect();
    numbers.sort_unstable();
    for index in 1..numbers.len() {
        numbers[index] = numbers[index].max(numbers[index - 1].saturating_add(1));
    }
    for (from_the_end, (place, number)) in (0..).zip(places.into_iter().zip(numbers).rev()) {
        *place = number.min(high.saturating_sub(from_the_end));
    }
}
