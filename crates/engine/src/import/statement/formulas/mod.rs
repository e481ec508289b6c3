//! Reads the constraints that are written as formulas.
//!
//! `sizes` takes the equations first, because they say what letters such as `n` stand for. `bounds` then takes the
//! inequalities. Each gives None for what it cannot express, and keeps what it has understood until then.

mod bounds;
pub mod parse;
mod sizes;

use super::facts::{Fact, Facts, Limit, Measure, Quantity};
use super::place::{Place, Places, Step};
use judge_model::value::Type;
use parse::{Chain, Term};
use sizes::Linear;

pub struct Formulas<'a> {
    places: &'a Places,
    facts: &'a mut Facts,
    /// The letters that are no parameters.
    letters: Vec<(String, Linear)>,
    /// The lengths that follow from another quantity.
    tied: Vec<(Quantity, Linear)>,
}

impl<'a> Formulas<'a> {
    pub fn new(places: &'a Places, facts: &'a mut Facts) -> Self {
        Self { places, facts, letters: Vec::new(), tied: Vec::new() }
    }

    /// Takes chains with the numbers of their lines, and gives the numbers of those that it could not read in full.
    pub fn read(mut self, mut chains: Vec<(usize, &Chain)>) -> Vec<usize> {
        // An equation may use a letter that a later one defines.
        let mut unread = chains.clone();
        for _ in 0..2 {
            unread.retain(|(_, chain)| self.read_equations(chain).is_none());
        }
        chains.sort_by_cached_key(|(_, chain)| !self.bounds_items(chain));
        chains.retain(|(_, chain)| self.read_inequalities(chain).is_none());
        unread.into_iter().chain(chains).map(|(line, _)| line).collect()
    }

    /// What a term names by itself, as `nums.length` and `sum(nums)` do. `Node.val` may name several.
    fn quantities(&self, term: &Term) -> Vec<Quantity> {
        let of = |places: Vec<Place>, measure| places.into_iter().map(|place| Quantity { place, measure }).collect();
        match term {
            Term::Name(name) => match name.strip_suffix(".length").or(name.strip_suffix(".size")) {
                Some(list) => of(self.lists(list), Measure::Length),
                None => {
                    // `1 <= nums <= 9` can only mean the items.
                    let mut places: Vec<Place> = self.places.named(name);
                    places.retain(|place| place.kind != Type::String && !place.kind.is_node());
                    of(places.iter().map(Place::innermost).collect(), Measure::Value)
                }
            },
            Term::Call(function, arguments) if function == "sum" && arguments.len() == 1 => {
                let Some(Quantity { place, measure }) = self.quantities(&arguments[0]).pop() else { return Vec::new() };
                let measure = if measure == Measure::Length { Measure::Total } else { Measure::Sum };
                of(Vec::from_iter(self.places.outer(&place).filter(|list| list.path.is_empty())), measure)
            }
            _ => Vec::new(),
        }
    }

    /// The first row of a grid stands for all of them.
    fn lists(&self, reference: &str) -> Vec<Place> {
        let mut places = self.places.named(reference);
        places.retain(|place| !place.kind.is_scalar());
        for place in &mut places {
            if place.path == [Step::Field(0)] && self.places.rows.iter().all(|(row, _)| row.param != place.param) {
                place.path = vec![Step::Each];
            }
        }
        places
    }

    /// A term as a bound for something else. None if it names items, or anything unknown.
    fn limit(&self, term: &Term) -> Option<Limit> {
        let text = match term {
            Term::Number(number) => number.clone(),
            Term::Name(_) => return self.limit_of(&self.linear(term)?),
            Term::Operation(left, operator @ ('+' | '-' | '*' | '/' | '^'), right) => {
                // Operators group from the left, so a left operand may bind as loosely as its operator.
                let left = match &**left {
                    // A bound may start with a minus sign.
                    Term::Call(..) if *operator != '^' => self.limit(left)?.0,
                    _ => self.operand(left, binding(*operator) + u8::from(*operator == '^'))?,
                };
                let right = self.operand(right, binding(*operator) + 1)?;
                if *operator == '^' { format!("{left}^{right}") } else { format!("{left} {operator} {right}") }
            }
            Term::Call(function, arguments) => match (function.as_str(), &arguments[..]) {
                ("-", [negated]) => format!("-{}", self.operand(negated, binding('*'))?),
                ("min" | "max", [left, right]) => {
                    format!("{function}({}, {})", self.limit(left)?.0, self.limit(right)?.0)
                }
                _ => return None,
            },
            _ => return None,
        };
        Some(Limit(text))
    }

    /// In brackets, unless it binds at least this tightly.
    fn operand(&self, term: &Term, least_binding: u8) -> Option<String> {
        let limit = self.limit(term)?;
        let is_tight = match term {
            Term::Operation(_, operator, _) => binding(*operator) >= least_binding && !limit.0.starts_with('-'),
            Term::Call(function, _) => function != "-",
            _ => false,
        };
        Some(if is_tight { limit.0 } else { limit.bracketed() })
    }

    /// How a bound names a quantity.
    fn name_of(&self, Quantity { place, measure }: &Quantity) -> Option<String> {
        let param = &place.param;
        match (measure, &place.path[..]) {
            (Measure::Value, []) if place.kind != Type::Character => Some(param.clone()),
            (Measure::Length, []) => Some(format!("{param}.length")),
            (Measure::Total, []) => Some(format!("{param}.total")),
            (Measure::Length, [Step::Each]) if self.is_rectangle(place) => Some(format!("{param}.columns")),
            _ => None,
        }
    }

    fn is_rectangle(&self, row: &Place) -> bool {
        self.places.outer(row).is_some_and(|grid| self.facts.about(&grid).any(|fact| *fact == Fact::Rectangle))
    }
}

fn binding(operator: char) -> u8 {
    match operator {
        '+' | '-' => 1,
        '^' => 3,
        _ => 2,
    }
}
