//! What a statement says of its input, as far as it has been read.

use super::place::{Place, Step};
use judge_model::problem::{Bound, Scope};
use serde_json::{Value as Json, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Value,
    Length,
    /// The scalars and characters in all.
    Total,
    Sum,
}

/// A number that constraints can bound.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    pub place: Place,
    pub measure: Measure,
}

impl Quantity {
    /// Whether an input has many of it: one for each item of a list.
    pub fn is_of_items(&self) -> bool {
        !self.place.path.is_empty()
    }
}

/// A bound, in the problem file's arithmetic.
#[derive(Clone, Debug, PartialEq)]
pub struct Limit(pub String);

impl Limit {
    pub fn of(number: impl ToString) -> Self {
        Self(number.to_string())
    }

    fn parsed(&self) -> Option<Bound> {
        Bound::try_from(json!(self.0)).ok()
    }

    /// None if it names a parameter.
    pub fn constant(&self) -> Option<f64> {
        let bound = self.parsed()?;
        if bound.names().is_empty() { Some(bound.real(&Scope::default())) } else { None }
    }

    pub fn params(&self) -> Vec<String> {
        self.parsed().map(|bound| bound.names().into_iter().map(String::from).collect()).unwrap_or_default()
    }

    pub fn plus(&self, offset: i64) -> Self {
        match (self.0.parse::<i64>(), offset) {
            (_, 0) => self.clone(),
            (Ok(number), _) => Self::of(number.saturating_add(offset)),
            (_, ..0) => Self(format!("{} - {}", self.0, offset.unsigned_abs())),
            _ => Self(format!("{} + {offset}", self.0)),
        }
    }

    /// For use as an operand.
    pub fn bracketed(&self) -> String {
        let is_one_word = self.0.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.".contains(letter));
        if is_one_word { self.0.clone() } else { format!("({})", self.0) }
    }

    pub fn json(&self) -> Json {
        self.0.parse::<i64>().map_or_else(|_| json!(self.0), Json::from)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    AtLeast(Measure, Limit),
    AtMost(Measure, Limit),
    /// A number, or a list's length, leaves this remainder.
    Remainder {
        divisor: i64,
        remainder: i64,
    },
    /// Its items are consecutive numbers in some order.
    Permutation,
    /// Its rows have one length.
    Rectangle,
    /// A key of the constraint, with its value.
    Key(&'static str, Json),
    /// An item for the list under a key.
    Item(&'static str, Json),
}

#[derive(Default)]
pub struct Facts {
    all: Vec<(Place, Fact)>,
    /// The most calls after the constructor.
    pub calls: Option<Limit>,
}

impl Facts {
    pub fn add(&mut self, place: &Place, fact: Fact) {
        let entry = (place.clone(), fact);
        if !self.all.contains(&entry) {
            self.all.push(entry);
        }
    }

    pub fn set(&mut self, place: &Place, key: &'static str, value: impl Into<Json>) {
        self.add(place, Fact::Key(key, value.into()));
    }

    pub fn set_exactly(&mut self, quantity: &Quantity, limit: &Limit) {
        self.add(&quantity.place, Fact::AtLeast(quantity.measure, limit.clone()));
        self.add(&quantity.place, Fact::AtMost(quantity.measure, limit.clone()));
    }

    pub fn about<'a>(&'a self, place: &'a Place) -> impl Iterator<Item = &'a Fact> {
        self.all.iter().filter(|(known, _)| known.covers(place)).map(|(_, fact)| fact)
    }

    /// The latest value of a key.
    pub fn key(&self, place: &Place, key: &str) -> Option<Json> {
        let values = self.about(place).filter_map(|fact| match fact {
            Fact::Key(known, value) if *known == key => Some(value.clone()),
            _ => None,
        });
        values.last()
    }

    /// The tightest least bound, and the tightest most.
    pub fn limits(&self, place: &Place, measure: Measure) -> [Option<Limit>; 2] {
        let (mut least, mut most) = (Vec::new(), Vec::new());
        for fact in self.about(place) {
            match fact {
                Fact::AtLeast(of, limit) if *of == measure => least.push(limit),
                Fact::AtMost(of, limit) if *of == measure => most.push(limit),
                _ => {}
            }
        }
        if let Some(exact) = least.iter().find(|limit| most.contains(limit)) {
            return [Some((*exact).clone()), Some((*exact).clone())];
        }
        [tightest(&least, "max", 1.0), tightest(&most, "min", -1.0)]
    }

    /// The length of a list that always has one length.
    pub fn fixed_length(&self, place: &Place) -> Option<usize> {
        let [Some(least), Some(most)] = self.limits(place, Measure::Length) else { return None };
        if least == most { least.0.parse().ok() } else { None }
    }

    /// Whether anything is said of one position in this list alone.
    pub fn tells_fields_apart(&self, place: &Place) -> bool {
        let depth = place.path.len();
        self.all
            .iter()
            .any(|(known, _)| known.param == place.param && matches!(known.path.get(depth), Some(Step::Field(_))))
    }

    /// Whether the bounds of `param` lead to `other`, however indirectly.
    pub fn depends_on(&self, param: &str, other: &str) -> bool {
        let mut reached = vec![param.to_owned()];
        let mut next = 0;
        while let Some(param) = reached.get(next).cloned() {
            for (_, fact) in self.all.iter().filter(|(place, _)| place.param == param) {
                if let Fact::AtLeast(_, limit) | Fact::AtMost(_, limit) = fact {
                    let new: Vec<String> = limit.params().into_iter().filter(|name| !reached.contains(name)).collect();
                    reached.extend(new);
                }
            }
            next += 1;
        }
        reached.iter().any(|name| name == other)
    }
}

/// Of constants only the tightest counts, which is the greatest after it is multiplied by `sign`.
fn tightest(limits: &[&Limit], function: &str, sign: f64) -> Option<Limit> {
    let constants = limits.iter().filter_map(|limit| Some((sign * limit.constant()?, *limit)));
    let constant = constants.max_by(|left, right| left.0.total_cmp(&right.0)).map(|(_, limit)| limit);
    let others = limits.iter().copied().filter(|limit| limit.constant().is_none());
    constant
        .into_iter()
        .chain(others)
        .cloned()
        .reduce(|left, right| Limit(format!("{function}({}, {})", left.0, right.0)))
}
