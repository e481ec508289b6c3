//! One random edit of an input. Mistakes live where one edit changes the answer.

use super::sketch::{Place, Sketch};
use crate::inputs::range::listed_values;
use crate::problem::Constraints;
use crate::value::{Type, Value};
use judge_runtime::Random;

pub fn near_miss(constraints: &Constraints, input: &[Value], random: &mut Random) -> Option<Vec<Value>> {
    let mut sketch = Sketch::new(constraints, input, random);
    match sketch.random.below(16) {
        0..=4 => sketch.change_scalar()?,
        5 => sketch.make_a_sum()?,
        6 => sketch.rename_value()?,
        7 => sketch.move_numbers()?,
        8 | 9 => sketch.copy_lists()?,
        10..=12 if constraints.is_design => sketch.edit_calls()?,
        _ => sketch.edit_list()?,
    }
    sketch.finish()
}

impl Sketch<'_> {
    fn change_scalar(&mut self) -> Option<()> {
        let place = self.any(Place::is_scalar)?;
        let value = self.another_value(&place)?;
        self.set(&place, value)
    }

    fn rename_value(&mut self) -> Option<()> {
        let place = self.any(Place::is_scalar)?;
        let value = self.another_value(&place)?;
        self.replace_all(&place, &value)
    }

    fn another_value(&mut self, place: &Place) -> Option<Value> {
        let sibling = self.any(|other| other.is_scalar() && other.domain.kind == place.domain.kind)?;
        let listed = listed_values(place.domain);
        match (self.get(place)?, self.get(&sibling)?) {
            (_, theirs) if self.random.chance(0.3) => Some(theirs),
            _ if !listed.is_empty() => Some(self.random.pick(&listed)),
            (Value::Int(own), Value::Int(theirs)) => Some(Value::Int(self.another_number(place, own, theirs))),
            (Value::Float(own), _) => {
                let near = [-own, own / 2.0, own + 0.001, own - 0.001, own.round(), 1.0, -1.0];
                Some(Value::Float(self.random.pick(&near)))
            }
            _ => None,
        }
    }

    fn another_number(&mut self, place: &Place, own: i64, theirs: i64) -> i64 {
        let (low, high) = self.range(place);
        let step = self.random.pick(&[-2, -1, -1, 1, 1, 2]);
        match self.random.below(10) {
            0..=2 => own.saturating_add(step),
            3 => theirs.saturating_add(step),
            4 => self.random.pick(&[own.saturating_neg(), own.saturating_mul(2), own / 2, own.saturating_mul(10)]),
            5 => self.random.pick(&[low, high, 0]),
            6 | 7 => self.random.between_long((-20).clamp(low, high), 40.clamp(low, high)),
            _ => self.number_of_any_magnitude(low, high),
        }
    }

    /// A uniform draw would nearly always have the most digits.
    fn number_of_any_magnitude(&mut self, low: i64, high: i64) -> i64 {
        let bits = low.unsigned_abs().max(high.unsigned_abs()).max(1).ilog2().min(61) + 1;
        let magnitude = 2 << self.random.below(bits as usize);
        self.random.between_long((-magnitude).clamp(low, high), magnitude.clamp(low, high))
    }

    /// A target is seldom the sum of some items by chance.
    fn make_a_sum(&mut self) -> Option<()> {
        let place = self.any(Place::is_number)?;
        let terms = self.all(|other| other.is_number() && other.path != place.path);
        let mut sum: i64 = 0;
        for _ in 0..self.random.between(2, 5) {
            let term = terms.get(self.random.below(terms.len()))?;
            sum = sum.saturating_add(self.get(term)?.int()?);
        }
        if self.random.chance(0.2) {
            sum = sum.saturating_neg();
        }
        self.set(&place, Value::Int(sum))
    }

    /// Keeps the pattern of the numbers, and takes them to where they overflow, change sign or gain a digit.
    fn move_numbers(&mut self) -> Option<()> {
        let place = self.any(Place::is_number)?;
        let (low, high) = self.range(&place);
        let neighbours = self.all(|other| other.is_number() && other.is_in_argument_of(&place));
        let numbers: Vec<i64> = neighbours.iter().filter_map(|other| self.get(other)?.int()).collect();
        let (least, most) = (*numbers.iter().min()?, *numbers.iter().max()?);
        let greatest_factor = high / most.max(least.saturating_neg()).max(1);
        let (factor, shift) = self.random.pick(&[
            (1, high.saturating_sub(most)),
            (1, low.saturating_sub(least)),
            (1, least.midpoint(most).saturating_neg()),
            (1, 10i64.saturating_sub(least.midpoint(most))),
            (-1, least.saturating_add(most)),
            (greatest_factor, 0),
            (greatest_factor.min(3), 0),
        ]);
        self.change_numbers(&place, |number| number.saturating_mul(factor).saturating_add(shift));
        Some(())
    }

    /// Makes a list of others, or of pieces of them: a sentence of its words, or a needle of its haystack.
    fn copy_lists(&mut self) -> Option<()> {
        let place = self.any(Place::is_list)?;
        let mut items = Vec::new();
        for _ in 0..self.random.pick(&[1, 1, 2, 3, 4]) {
            let source = self.any(|other| other.is_list() && other.domain.kind == place.domain.kind)?;
            let theirs = self.items(&source)?;
            let piece = if self.random.chance(0.7) { 0..theirs.len() } else { any_run(self.random, theirs.len()) };
            items.extend_from_slice(&theirs[piece]);
        }
        if self.random.chance(0.2) {
            self.random.shuffle(&mut items);
        }
        self.set(&place, Value::List(items))
    }

    fn edit_list(&mut self) -> Option<()> {
        let place = self.any(Place::is_list)?;
        let mut items = self.items(&place)?;
        if place.domain.kind == Type::TreeNode && self.random.chance(0.3) {
            // A gap moves every later node to another parent.
            items.insert(1 + self.random.below(items.len().checked_sub(1)?), Value::Null);
        } else if place.domain.part(0).is_scalar() && self.random.chance(0.3) {
            let item = self.any(|other| other.is_scalar() && other.path.starts_with(&place.path))?;
            let new = self.another_value(&item)?;
            items.insert(self.random.below(items.len() + 1), new);
        } else {
            rearrange(self.random, &mut items)?;
        }
        self.set(&place, Value::List(items))
    }

    /// The constructor stays first.
    fn edit_calls(&mut self) -> Option<()> {
        let mut calls = self.input.split_off(1);
        rearrange(self.random, &mut calls)?;
        self.input.extend(calls);
        Some(())
    }
}

fn rearrange(random: &mut Random, items: &mut Vec<Value>) -> Option<()> {
    let length = items.len();
    let index = random.below(length);
    let item = items.get(index)?.clone();
    let run = any_run(random, length);
    match random.below(12) {
        0 | 1 => _ = items.remove(index),
        2 => items.insert(index, item),
        3 | 4 => items.insert(random.below(length + 1), item),
        5 | 6 => items.swap(index, random.below(length)),
        7 => items[run].reverse(),
        8 => items.rotate_left(index),
        9 => items[run].sort_by(Value::order),
        10 => items.extend_from_within(run),
        _ => {
            let mirrored: Vec<Value> = items.iter().rev().skip(random.below(2)).cloned().collect();
            items.extend(mirrored);
        }
    }
    Some(())
}

fn any_run(random: &mut Random, length: usize) -> std::ops::Range<usize> {
    let start = random.below(length);
    start..length - random.below(length - start)
}
