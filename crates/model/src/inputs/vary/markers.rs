//! Plants the legal values that a solution may have taken to be impossible, such as a billion for "visited".

use super::sketch::{Place, Sketch, characters};
use super::traps::Collision;
use crate::inputs::fit::resize;
use crate::inputs::range::{Lengths, listed_values};
use crate::problem::{Constraints, Domain, Group, Scope};
use crate::value::{Type, Value};
use judge_runtime::Random;

/// A longer list is no small input.
const LONGEST_PLANTED: usize = 1100;

/// Keys that every JavaScript object has already, and what solutions write for nothing, an end or a separator.
const SPECIAL_TEXTS: [&str; 18] = [
    "constructor",
    "__proto__",
    "toString",
    "valueOf",
    "length",
    "null",
    "None",
    "undefined",
    "end",
    "word",
    "",
    " ",
    "#",
    ",",
    "\\",
    "\"",
    "\n",
    "0",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Number(i64),
    Text(String),
    /// A rolling hash that the solution may use. A modulus of 0 stands for 64 bits that wrap.
    Hash {
        base: u64,
        modulus: u64,
    },
}

/// Those that many solutions use: round numbers, special words, and the longest strings of the first and the last letter.
pub fn common_markers(constraints: &Constraints) -> Vec<Marker> {
    let mut round: Vec<i64> = vec![0, 0x3f3f_3f3f, 1_000_000_007, 998_244_353, 46_340 * 46_340];
    for base in [2i64, 3, 10] {
        round.extend((1..).map_while(|power| base.checked_pow(power)));
    }
    let mut markers: Vec<Marker> = round.into_iter().flat_map(with_neighbours).map(Marker::Number).collect();
    let mut domains: Vec<&Domain> = constraints.groups.iter().flat_map(Group::domains).collect();
    while let Some(domain) = domains.pop() {
        domains.extend(&domain.parts);
        if domain.kind == Type::String {
            let longest = Lengths::of_list(domain, &Scope::default(), true).most.min(LONGEST_PLANTED);
            let letters = listed_values(domain.part(0));
            let is_allowed = |text: &&str| text.chars().all(|letter| letters.contains(&Value::Char(letter)));
            markers.extend(SPECIAL_TEXTS.into_iter().filter(is_allowed).map(|text| Marker::Text(text.into())));
            for letter in [letters.first(), letters.last()].into_iter().flatten().filter_map(Value::char) {
                markers.push(Marker::Text(letter.to_string().repeat(longest)));
            }
        }
    }
    markers.sort();
    markers.dedup();
    // The few strings are listed again, so that they get about as many turns as the numbers.
    let texts: Vec<Marker> = markers.iter().filter(|marker| matches!(marker, Marker::Text(_))).cloned().collect();
    let turns = markers.len();
    markers.extend(texts.into_iter().cycle().take(turns));
    markers
}

/// The number and its negation, each with the one before and the one after.
pub(super) fn with_neighbours(number: i64) -> impl Iterator<Item = i64> {
    [number, number.saturating_neg()].into_iter().flat_map(|number| [0, -1, 1].map(|step| number.saturating_add(step)))
}

pub fn with_marker(
    constraints: &Constraints,
    input: &[Value],
    marker: &Marker,
    random: &mut Random,
) -> Option<Vec<Value>> {
    let mut sketch = Sketch::new(constraints, input, random);
    match *marker {
        Marker::Number(number) => sketch.plant_number(number)?,
        Marker::Text(ref text) => sketch.plant_text(text)?,
        Marker::Hash { base, modulus } => sketch.plant_collision(Collision::InBase { base, modulus })?,
    }
    sketch.finish()
}

impl Sketch<'_> {
    fn plant_number(&mut self, marker: i64) -> Option<()> {
        match self.random.below(12) {
            0 => self.plant_length(usize::try_from(marker).ok()?),
            1 => self.plant_sum(marker),
            2 => self.plant_carry(marker),
            _ => self.plant_value(marker).or_else(|| self.plant_text(&marker.to_string())),
        }
    }

    fn plant_value(&mut self, marker: i64) -> Option<()> {
        let place = self.any(Place::is_number)?;
        let (low, high) = self.range(&place);
        if !(low..=high).contains(&marker) {
            return None;
        }
        match self.random.below(3) {
            0 => self.set(&place, Value::Int(marker)),
            1 => self.replace_all(&place, &Value::Int(marker)),
            _ => {
                let shift = marker.saturating_sub(self.get(&place)?.int()?);
                self.change_numbers(&place, |number| number.saturating_add(shift));
                Some(())
            }
        }
    }

    /// A marker for "no way" may equal a real total.
    fn plant_sum(&mut self, marker: i64) -> Option<()> {
        let place = self.any(Place::is_number)?;
        let (low, high) = self.range(&place);
        let share = marker / self.random.between_long(2, 4);
        if !(low..=high).contains(&share) {
            return None;
        }
        self.change_numbers(&place, |_| share);
        Some(())
    }

    /// A buffer, a bit mask or a counter may hold just so many.
    pub(super) fn plant_length(&mut self, length: usize) -> Option<()> {
        let place = self.any(Place::is_list)?;
        if length > LONGEST_PLANTED {
            return None;
        }
        let mut items = self.items(&place)?;
        if self.random.chance(0.5) {
            resize(&mut items, length)?;
        } else {
            let index = self.random.below(items.len());
            let run = vec![items.get(index)?.clone(); length];
            items.splice(index..=index, run);
        }
        self.set(&place, Value::List(items))
    }

    fn plant_text(&mut self, marker: &str) -> Option<()> {
        let letters = characters(marker);
        let is_allowed = |letter: &Domain| {
            let alphabet = listed_values(letter);
            letters.items().iter().all(|letter| alphabet.contains(letter))
        };
        if let [letter] = letters.items()
            && self.random.chance(0.6)
        {
            let place =
                self.any(|place| place.domain.kind == Type::Character).filter(|place| is_allowed(place.domain))?;
            return if self.random.chance(0.5) {
                self.set(&place, letter.clone())
            } else {
                self.replace_all(&place, letter)
            };
        }
        let place = self.any(|place| place.is_list() && place.domain.kind == Type::String)?;
        if !is_allowed(place.domain.part(0)) {
            return None;
        }
        match self.random.below(3) {
            0 => self.set(&place, letters),
            1 => self.replace_all(&place, &letters),
            _ => {
                let mut items = self.items(&place)?;
                let index = self.random.below(items.len() + 1);
                items.splice(index..index, letters.items().to_vec());
                self.set(&place, Value::List(items))
            }
        }
    }
}
