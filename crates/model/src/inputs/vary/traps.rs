//! Plants what chance never makes: colliding fingerprints and keys, near ties, long runs, whole alphabets and mazes.

use super::sketch::{Place, Sketch};
use crate::inputs::generate::is_board;
use crate::inputs::range::{Lengths, listed_values, start_of_run};
use crate::inputs::shapes::{maze, paints};
use crate::problem::Constraints;
use crate::value::Value;
use judge_runtime::{Random, helpers};

/// A collision needs no more different values than this.
const MOST_VALUES: usize = 26;
const LONGEST_COLLISION: usize = 1100;
const LONGEST_MAZE_SIDE: usize = 11;
/// What solutions multiply by to pack two numbers into one key. 0 stands for joining their digits.
const USUAL_PACKINGS: [i64; 10] = [0, 0, 0, 10, 31, 100, 256, 1000, 10_000, 65_536];
/// Where a count gains a digit, or outgrows a mask or a byte.
const TELLING_LENGTHS: [usize; 12] = [10, 10, 11, 11, 12, 32, 33, 64, 65, 128, 256, 257];
const MOST_IN_AN_ALPHABET: usize = 128;

#[derive(Clone, Copy)]
pub enum Collision {
    /// Of multisets, under any usual fingerprint.
    Usual,
    /// Of counts or sequences, under a polynomial hash.
    InBase { base: u64, modulus: u64 },
}

pub fn with_trap(constraints: &Constraints, input: &[Value], random: &mut Random) -> Option<Vec<Value>> {
    let mut sketch = Sketch::new(constraints, input, random);
    match sketch.random.below(10) {
        0..=2 => sketch.plant_collision(Collision::Usual)?,
        3 => sketch.plant_near_tie()?,
        4 | 5 => {
            let base = sketch.random.pick(&USUAL_PACKINGS);
            sketch.plant_carry(base)?;
        }
        6 => {
            let length = sketch.random.pick(&TELLING_LENGTHS);
            sketch.plant_length(length)?;
        }
        7 => sketch.plant_every_value()?,
        _ => sketch.plant_maze()?,
    }
    sketch.finish()
}

impl Sketch<'_> {
    /// In two lists of one type, or else in the two halves of one.
    pub(super) fn plant_collision(&mut self, collision: Collision) -> Option<()> {
        let first = self.any(|place| place.is_flat_list() && !place.argument.rectangle)?;
        let is_partner = |other: &Place| other.is_flat_list() && other.domain.kind == first.domain.kind;
        let second = self.any(|other| is_partner(other) && other.path != first.path);
        let values = self.values_in_a_row(&first);
        let room = Lengths::of_list(first.domain, &self.scope, false).most.min(LONGEST_COLLISION);
        let pair = colliding_pair(self.random, collision, values.len(), room)?;
        let [left, mut right]: [Vec<Value>; 2] =
            pair.map(|items| items.into_iter().map(|item| values[item].clone()).collect());
        if left.len().max(right.len()) > room {
            return None;
        }
        if let Some(second) = second {
            self.set(&first, Value::List(left))?;
            return self.set(&second, Value::List(right));
        }
        if self.random.chance(0.5) {
            right.reverse();
        }
        self.set(&first, Value::List([left, right].concat()))
    }

    /// Items for the list that follow one another. Of a mixed alphabet, they are the small letters.
    fn values_in_a_row(&self, list: &Place) -> Vec<Value> {
        let item = Place { domain: list.domain.part(0), ..list.clone() };
        let listed = listed_values(item.domain);
        if item.is_number() {
            let (low, high) = self.range(&item);
            return (start_of_run(1, MOST_VALUES, (low, high))..=high).take(MOST_VALUES).map(Value::Int).collect();
        }
        let start = listed.iter().position(|value| *value == Value::Char('a')).unwrap_or(0);
        listed.iter().skip(start).take(MOST_VALUES).cloned().collect()
    }

    /// Gives a row of numbers a twin that packs to the same key, by a carry from one number to the next.
    pub(super) fn plant_carry(&mut self, base: i64) -> Option<()> {
        let is_row =
            |place: &Place| place.path.len() == 2 && !place.is_scalar() && place.domain.part(0).kind.is_whole_number();
        let place = self.any(|place| is_row(place) && !place.argument.rectangle)?;
        let other =
            self.any(|other| is_row(other) && other.path != place.path && other.domain.kind == place.domain.kind)?;
        let mut row = self.items(&place)?;
        let index = self.random.below(row.len().checked_sub(1)?);
        let (left, right) = (row.get(index)?.int()?, row.get(index + 1)?.int()?);
        let pairs = match base {
            0 => self.random.pick(&[[[1, 11], [11, 1]], [[1, 10], [11, 0]], [[1, 112], [11, 12]]]),
            _ if self.random.chance(0.5) => [[left.saturating_add(1), right], [left, right.saturating_add(base)]],
            _ => [[left, right.saturating_add(1)], [left.saturating_add(base), right]],
        };
        for (place, pair) in [place, other].iter().zip(pairs) {
            row.splice(index..index + 2, pair.map(Value::Int));
            self.set(place, Value::List(row.clone()))?;
        }
        Some(())
    }

    /// Every letter equally often, which fills a table to its last entry.
    fn plant_every_value(&mut self) -> Option<()> {
        let place = self.any(|place| place.is_flat_list() && !place.argument.rectangle)?;
        let mut values = listed_values(place.domain.part(0)).into_owned();
        if values.is_empty() && place.domain.part(0).kind.is_whole_number() {
            let (low, high) = self.range(&Place { domain: place.domain.part(0), ..place.clone() });
            values = (low..=high).take(MOST_IN_AN_ALPHABET + 1).map(Value::Int).collect();
        }
        if values.is_empty() || values.len() > MOST_IN_AN_ALPHABET {
            return None;
        }
        let mut items = vec![values; 1 + self.random.below(3)].concat();
        if self.random.chance(0.5) {
            self.random.shuffle(&mut items);
        }
        self.set(&place, Value::List(items))
    }

    fn plant_near_tie(&mut self) -> Option<()> {
        let first = self.any(|place| !place.is_scalar() && place.domain.part(0).kind.is_whole_number())?;
        let second = self.any(|other| other.domain.kind == first.domain.kind && other.path != first.path);
        let (_, most) = self.range(&Place { domain: first.domain.part(0), ..first.clone() });
        if most < 4 {
            return None;
        }
        let length = self.items(&first)?.len().max(1);
        let mut pair = match self.random.below(3) {
            0 if length == 2 => helpers::near_ratios(self.random, most, most).map(Vec::from),
            1 if length == 2 => helpers::near_distances(self.random, most).map(Vec::from),
            _ => helpers::near_sums(self.random, length, most),
        };
        self.random.shuffle(&mut pair);
        let list = |numbers: &[i64]| Value::List(numbers.iter().copied().map(Value::Int).collect());
        let Some(second) = second else { return self.set(&first, list(&pair.concat())) };
        self.set(&first, list(&pair[0]))?;
        self.set(&second, list(&pair[1]))
    }

    fn plant_maze(&mut self) -> Option<()> {
        let place = self.any(|place| is_board(place.domain))?;
        let mut side = |domain| {
            let wanted = 3 + self.random.below(LONGEST_MAZE_SIDE - 2);
            Lengths::of_list(domain, &self.scope, true).clamp(wanted)
        };
        let rows = side(place.domain);
        let columns = if place.domain.square { rows } else { side(place.domain.part(0)) };
        let paints = paints(place.domain, &self.scope);
        let paint = paints.get(self.random.below(paints.len()))?;
        let has_margin = self.random.chance(0.3);
        let board = maze(rows, columns, paint, has_margin, self.random);
        self.set(&place, board)
    }
}

fn colliding_pair(random: &mut Random, collision: Collision, values: usize, room: usize) -> Option<[Vec<usize>; 2]> {
    let Collision::InBase { base, modulus } = collision else {
        return helpers::colliding_multisets(random, values, room);
    };
    if modulus == 0 && random.chance(0.8) {
        return if base as usize <= room { helpers::colliding_counts(random, base as usize, values) } else { None };
    }
    let mut pair = helpers::colliding_sequences(random, base, modulus, values)?;
    // Some hashes give the highest power to the last item.
    if random.chance(0.3) {
        pair.iter_mut().for_each(|items| items.reverse());
    }
    Some(pair)
}
