//! Inequalities. Constraints run one way, so of two quantities that are compared, one must take the other as its bound.
//!
//! An item takes a parameter, and otherwise the lesser takes the greater. Two fields of a row get a relation.

use super::Formulas;
use super::parse::{Chain, Link, Term};
use super::sizes::Linear;
use crate::import::statement::facts::{Fact, Limit, Measure, Quantity};
use crate::import::statement::place::{Place, Step};
use crate::import::statement::sentences::alphabet_of;
use judge_model::value::Type;
use serde_json::json;

/// How far a `double` stays from a bound that it must not reach.
const SMALL_GAP: &str = "10^-5";

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Least,
    Most,
}

impl Formulas<'_> {
    /// Whether it bounds items. They have no choice of direction, so such a chain is read before the others.
    pub(super) fn bounds_items(&self, chain: &Chain) -> bool {
        chain.groups.iter().flatten().any(|term| self.is_item(term))
    }

    pub(super) fn read_inequalities(&mut self, chain: &Chain) -> Option<()> {
        if chain.links.contains(&Link::Different) {
            let [left, right] = &chain.groups[..] else { return None };
            return pairs(left, right).try_for_each(|(left, right)| self.differ(left, right));
        }
        if let [first, letters, last] = &chain.groups[..]
            && let ([Term::Letter(first)], [Term::Letter(last)]) = (&first[..], &last[..])
        {
            return letters
                .iter()
                .try_for_each(|letter| self.set_alphabet(letter, (*first..=*last).take(128).collect()));
        }
        let mut is_whole = true;
        for low in 0..chain.links.len() {
            let mut gap = 0;
            for high in low + 1..chain.groups.len() {
                gap += i64::from(chain.links[high - 1] == Link::Less);
                let links = &chain.links[low..high];
                if links.iter().all(|link| *link == Link::Equal) {
                    continue;
                }
                let is_adjacent = links.iter().filter(|link| **link != Link::Equal).count() == 1;
                let between: Vec<&Term> = chain.groups[low + 1..high].iter().flatten().collect();
                for (lesser, greater) in pairs(&chain.groups[low], &chain.groups[high]) {
                    if is_adjacent {
                        is_whole &= self.order(lesser, greater, gap).is_some();
                    } else if self.is_worth_carrying(lesser, &between, greater) {
                        _ = self.order(lesser, greater, gap);
                    }
                }
            }
        }
        is_whole.then_some(())
    }

    /// In `1 <= a <= b <= 9`, b needs the 1 to be drawn at all, while a has no use for the 9.
    fn is_worth_carrying(&self, lesser: &Term, between: &[&Term], greater: &Term) -> bool {
        let skips_only_items = between.iter().all(|term| self.is_item(term));
        let has_a_bound = self.is_constant(lesser) || skips_only_items;
        has_a_bound && !self.subjects(if self.is_constant(lesser) { greater } else { lesser }).is_empty()
    }

    fn is_constant(&self, term: &Term) -> bool {
        self.limit(term).is_some_and(|limit| limit.constant().is_some())
    }

    /// The width of a rectangle is one number, although each row has it.
    fn is_item(&self, term: &Term) -> bool {
        self.limit(term).is_none() && self.quantities(term).iter().any(Quantity::is_of_items)
    }

    /// The quantities that can take a bound in this term's name.
    fn subjects(&self, term: &Term) -> Vec<Linear> {
        match self.linear(term) {
            Some(linear) => vec![linear],
            None => self.quantities(term).into_iter().map(Linear::of).collect(),
        }
    }

    /// `lesser + gap <= greater`
    fn order(&mut self, lesser: &Term, greater: &Term, gap: i64) -> Option<()> {
        if self.is_constant(lesser) {
            return if self.is_constant(greater) { None } else { self.bound(greater, Side::Least, lesser, gap) };
        }
        if self.is_item(lesser) && self.is_item(greater) {
            return self.relate(lesser, if gap > 0 { "<" } else { "<=" }, greater);
        }
        let greater_takes_it =
            self.is_item(greater) || (!matches!(lesser, Term::Name(_)) && matches!(greater, Term::Name(_)));
        if greater_takes_it && self.bound(greater, Side::Least, lesser, gap).is_some() {
            return Some(());
        }
        self.bound(lesser, Side::Most, greater, gap).or_else(|| self.bound(greater, Side::Least, lesser, gap))
    }

    fn bound(&mut self, term: &Term, side: Side, by: &Term, gap: i64) -> Option<()> {
        let limit = self.limit(by)?;
        let subjects = self.subjects(term);
        if subjects.is_empty() {
            return self.bound_formula(term, side, by, gap);
        }
        for subject in subjects {
            let kind = &subject.of.place.kind;
            let limit = match (side, kind) {
                (_, Type::Character) => return None,
                (Side::Least, Type::Double) if gap > 0 => Limit(format!("{} + {SMALL_GAP}", limit.0)),
                (Side::Most, Type::Double) if gap > 0 => Limit(format!("{} - {SMALL_GAP}", limit.0)),
                (Side::Least, _) => limit.plus(gap),
                (Side::Most, _) => limit.plus(-gap),
            };
            self.add_limit(&subject, side, limit)?;
        }
        Some(())
    }

    fn add_limit(&mut self, subject: &Linear, side: Side, mut limit: Limit) -> Option<()> {
        if !subject.is_plain() {
            let solved = subject.solved_for(limit.constant()?);
            limit = Limit::of(if side == Side::Least { solved.ceil() } else { solved.floor() } as i64);
        }
        let Quantity { place, measure } = &subject.of;
        for param in limit.params() {
            // Items may name the length of their own list, which is drawn before them.
            let goes_round =
                if param == place.param { place.path.is_empty() } else { self.facts.depends_on(&param, &place.param) };
            if goes_round {
                return None;
            }
        }
        let fact = if side == Side::Least { Fact::AtLeast(*measure, limit) } else { Fact::AtMost(*measure, limit) };
        self.facts.add(place, fact);
        Some(())
    }

    /// For `m * n <= 10^5`, `a + b > 0` or `1 <= |x| <= 9`. Of two operands, one takes what the other leaves.
    fn bound_formula(&mut self, term: &Term, side: Side, by: &Term, gap: i64) -> Option<()> {
        let limit = self.limit(by)?.plus(if side == Side::Least { gap } else { -gap });
        match term {
            Term::Call(function, arguments) if function == "abs" => {
                self.bound_magnitude(arguments.first()?, side, limit)
            }
            Term::Operation(left, '*', right) => {
                if let Some(grid) = self.grid_with_sides(left, right) {
                    return self.add_limit(&Linear::of(Quantity { place: grid, measure: Measure::Total }), side, limit);
                }
                // Factors are positive, so their product is at least 1 anyway.
                if side == Side::Least {
                    return (limit.constant()? <= 1.0).then_some(());
                }
                self.bound_operand([left, right], side, |other| {
                    format!("{} / {}", limit.bracketed(), other.bracketed())
                })
            }
            Term::Operation(left, '+', right) => {
                self.bound_operand([left, right], side, |other| format!("{} - {}", limit.0, other.bracketed()))
            }
            Term::Operation(left, '-', right) => {
                let subject = self.linear(left).filter(|subject| !subject.of.is_of_items())?;
                self.add_limit(&subject, side, Limit(format!("{} + {}", limit.0, self.limit(right)?.bracketed())))
            }
            _ => None,
        }
    }

    fn bound_operand(
        &mut self,
        [left, right]: [&Term; 2],
        side: Side,
        left_by: impl Fn(Limit) -> String,
    ) -> Option<()> {
        for (operand, other) in [(right, left), (left, right)] {
            if let (Some(subject), Some(other)) = (self.linear(operand), self.limit(other))
                && self.add_limit(&subject, side, Limit(left_by(other))).is_some()
            {
                return Some(());
            }
        }
        None
    }

    fn grid_with_sides(&self, one: &Term, other: &Term) -> Option<Place> {
        let mut sides = [self.linear(one)?, self.linear(other)?];
        sides.sort_by_key(|side| side.of.place.path.len());
        let [height, width] =
            sides.map(|side| (side.is_plain() && side.of.measure == Measure::Length).then_some(side.of.place));
        let grid = height?;
        (grid.inner(Step::Each) == Some(width?)).then_some(grid)
    }

    fn bound_magnitude(&mut self, term: &Term, side: Side, limit: Limit) -> Option<()> {
        let subject = self.linear(term)?;
        match (side, limit.0.as_str()) {
            (Side::Least, "0") => {}
            (Side::Least, "1") => self.facts.add(&subject.of.place, Fact::Item("except", json!(0))),
            (Side::Least, _) => return None,
            (Side::Most, _) => {
                self.add_limit(&subject, Side::Least, Limit(format!("-{}", limit.bracketed())))?;
                self.add_limit(&subject, Side::Most, limit)?;
            }
        }
        Some(())
    }

    fn differ(&mut self, left: &Term, right: &Term) -> Option<()> {
        if let (Some(one), Some(other)) = (self.whole_list(left), self.whole_list(right)) {
            // One that takes its length from the other is drawn second.
            let is_first = self.facts.depends_on(&other.param, &one.param);
            let (first, second) = if is_first { (one, other) } else { (other, one) };
            self.facts.set(&second, "differs_from", first.param);
            return Some(());
        }
        if self.is_item(left) && self.is_item(right) {
            return self.relate(left, "!=", right);
        }
        let (subject, other) =
            if self.is_item(left) || self.is_constant(right) { (left, right) } else { (right, left) };
        let subject = self.linear(subject).filter(|linear| linear.is_plain() && linear.of.measure == Measure::Value)?;
        self.facts.add(&subject.of.place, Fact::Item("except", self.limit(other)?.json()));
        Some(())
    }

    fn whole_list(&self, term: &Term) -> Option<Place> {
        let Term::Name(name) = term else { return None };
        self.places.named(name).pop().filter(|place| place.path.is_empty() && !place.kind.is_scalar())
    }

    /// For two fields of one row. A name may serve in the rows of several lists.
    fn relate(&mut self, left: &Term, symbol: &str, right: &Term) -> Option<()> {
        let (lefts, rights) = (self.quantities(left), self.quantities(right));
        if lefts.len() != rights.len() {
            return None;
        }
        for (left, right) in lefts.iter().zip(&rights) {
            let row = self.places.outer(&left.place)?;
            let (Some(Step::Field(first)), Some(Step::Field(second))) =
                (left.place.path.last(), right.place.path.last())
            else {
                return None;
            };
            if self.places.outer(&right.place)? != row || left.measure != Measure::Value {
                return None;
            }
            self.facts.add(&row, Fact::Item("relations", json!(format!("[{first}] {symbol} [{second}]"))));
        }
        Some(())
    }

    fn set_alphabet(&mut self, term: &Term, letters: Vec<char>) -> Option<()> {
        let place = self.quantities(term).pop()?.place;
        self.facts.set(&place, "alphabet", alphabet_of(letters));
        Some(())
    }
}

fn pairs<'a>(lefts: &'a [Term], rights: &'a [Term]) -> impl Iterator<Item = (&'a Term, &'a Term)> {
    lefts.iter().flat_map(move |left| rights.iter().map(move |right| (left, right)))
}
