//! Equations: `n == nums.length`, `edges.length == n - 1`, `grid[0][0] == 0` and `n % 2 == 0`.

use super::Formulas;
use super::parse::{self, Chain, Link, Term};
use crate::import::statement::facts::{Fact, Limit, Measure, Quantity};
use crate::import::statement::place::Step;
use serde_json::json;

/// `(times * of + plus) / over`
#[derive(Clone, Debug, PartialEq)]
pub struct Linear {
    pub of: Quantity,
    times: i64,
    plus: i64,
    over: i64,
}

impl Linear {
    pub fn of(quantity: Quantity) -> Self {
        Self { of: quantity, times: 1, plus: 0, over: 1 }
    }

    pub fn is_plain(&self) -> bool {
        self.times == self.over && self.plus == 0
    }

    /// `(times * self + plus) / over`
    fn mapped(&self, times: i64, plus: i64, over: i64) -> Option<Self> {
        let plus = times.checked_mul(self.plus)?.checked_add(plus.checked_mul(self.over)?)?;
        Some(Self {
            of: self.of.clone(),
            times: times.checked_mul(self.times)?,
            plus,
            over: over.checked_mul(self.over)?,
        })
    }

    /// The value of its quantity at which it has this value.
    pub fn solved_for(&self, value: f64) -> f64 {
        (value * self.over as f64 - self.plus as f64) / self.times as f64
    }
}

/// A term as `times * name + plus`.
fn scaled(term: &Term) -> Option<(&Term, i64, i64)> {
    let small = |term: &Term| match term {
        Term::Number(number) => number.parse::<u16>().ok().map(i64::from),
        _ => None,
    };
    match term {
        Term::Name(_) | Term::Call(..) => Some((term, 1, 0)),
        Term::Operation(left, '*', right) => match (small(left), small(right)) {
            (Some(times @ 1..), None) => matches!(**right, Term::Name(_)).then_some((right, times, 0)),
            (None, Some(times @ 1..)) => matches!(**left, Term::Name(_)).then_some((left, times, 0)),
            _ => None,
        },
        Term::Operation(left, sign @ ('+' | '-'), right) => {
            let (name, times, plus) = scaled(left)?;
            Some((name, times, if *sign == '+' { plus + small(right)? } else { plus - small(right)? }))
        }
        _ => None,
    }
}

impl Formulas<'_> {
    /// A term as a function of one quantity that is not tied to another.
    pub(super) fn linear(&self, term: &Term) -> Option<Linear> {
        let (name, times, plus) = scaled(term)?;
        let linear = match self.letters.iter().find(|(letter, _)| Term::Name(letter.clone()) == *name) {
            Some((_, linear)) => linear.clone(),
            None => Linear::of(<[Quantity; 1]>::try_from(self.quantities(name)).ok()?[0].clone()),
        };
        self.untied(linear)?.mapped(times, plus, 1)
    }

    pub(super) fn untied(&self, mut linear: Linear) -> Option<Linear> {
        while let Some((_, anchor)) = self.tied.iter().find(|(quantity, _)| *quantity == linear.of) {
            linear = anchor.mapped(linear.times, linear.plus, linear.over)?;
        }
        Some(linear)
    }

    pub(super) fn limit_of(&self, linear: &Linear) -> Option<Limit> {
        let name = self.name_of(&linear.of)?;
        let Linear { times, plus, over, .. } = *linear;
        if times == over && plus % over == 0 {
            return Some(Limit(name).plus(plus / over));
        }
        let product = Limit(if times == 1 { name } else { format!("{times} * {name}") }).plus(plus);
        Some(if over == 1 { product } else { Limit(format!("{} / {over}", product.bracketed())) })
    }

    pub(super) fn read_equations(&mut self, chain: &Chain) -> Option<()> {
        let mut equal: Vec<&Term> = Vec::new();
        for (index, group) in chain.groups.iter().enumerate() {
            equal.extend(group);
            if chain.links.get(index) == Some(&Link::Equal) {
                continue;
            }
            if index > 0 && chain.links[index - 1] == Link::Equal {
                self.equate(&equal)?;
            }
            equal.clear();
        }
        Some(())
    }

    fn equate(&mut self, terms: &[&Term]) -> Option<()> {
        if let [Term::Operation(dividend, '%', divisor), Term::Number(remainder)] = terms {
            let Term::Number(divisor) = &**divisor else { return None };
            return self.add_remainder(dividend, divisor.parse().ok()?, remainder.parse().ok()?);
        }
        // One that only names a field has been read already.
        if let [one, other] = terms
            && let [quantity] = &self.quantities(one)[..]
            && quantity.measure == Measure::Value
            && matches!((one, other), (Term::Name(left), Term::Name(right)) if left.contains('[') && !right.contains('['))
            && self.quantities(other).contains(quantity)
        {
            return Some(());
        }
        let is_constant = |term: &Term| {
            matches!(term, Term::Letter(_)) || self.limit(term).is_some_and(|limit| limit.constant().is_some())
        };
        if let Some(constant) = terms.iter().find(|term| is_constant(term)) {
            return terms.iter().filter(|term| *term != constant).try_for_each(|term| self.fix(term, constant));
        }
        if let Some(formula) = terms.iter().find(|term| self.linear(term).is_none() && self.limit(term).is_some()) {
            return terms.iter().filter(|term| *term != formula).try_for_each(|term| self.fix(term, formula));
        }
        // Whatever has one length everywhere is a rectangle.
        for quantity in terms.iter().flat_map(|term| self.quantities(term)).collect::<Vec<_>>() {
            if quantity.measure == Measure::Length && quantity.place.path == [Step::Each] {
                self.facts.add(&self.places.outer(&quantity.place)?, Fact::Rectangle);
            }
        }
        // The others follow a number if there is one, or else the outermost length.
        let known =
            terms.iter().filter_map(|term| self.linear(term)).filter(|linear| self.name_of(&linear.of).is_some());
        let anchor = known.min_by_key(|linear| {
            (linear.of.measure != Measure::Value, linear.is_plain(), linear.of.place.path.len())
        })?;
        terms.iter().try_for_each(|term| self.tie(term, &anchor))
    }

    fn tie(&mut self, term: &Term, anchor: &Linear) -> Option<()> {
        let Some(linear) = self.linear(term) else {
            let (Term::Name(letter), times, plus) = scaled(term)? else { return None };
            if !letter.chars().all(|letter| letter.is_ascii_alphanumeric()) || !self.places.named(letter).is_empty() {
                return None;
            }
            if times > 1 && anchor.is_plain() {
                self.facts.add(&anchor.of.place, Fact::Remainder { divisor: times, remainder: plus.rem_euclid(times) });
            }
            self.letters.push((letter.clone(), anchor.mapped(1, -plus, times)?));
            return Some(());
        };
        if linear.of == anchor.of {
            return (linear == *anchor).then_some(());
        }
        let is_one_number = linear.of.measure == Measure::Value && !linear.of.is_of_items();
        if linear.of.measure == Measure::Value && !is_one_number || linear.times != 1 {
            return None;
        }
        let follower = anchor.mapped(linear.over, -linear.plus, 1)?;
        self.facts.set_exactly(&linear.of, &self.limit_of(&follower)?);
        if linear.of.measure != Measure::Sum {
            self.tied.push((linear.of, follower));
        }
        Some(())
    }

    fn fix(&mut self, term: &Term, value: &Term) -> Option<()> {
        if let Term::Name(name) = term
            && name.ends_with(']')
            && self.quantities(term).iter().all(|quantity| !quantity.place.path.contains(&Step::Each))
        {
            return self.fix_item(name, value);
        }
        let limit = self.limit(value)?;
        let mut quantities = self.quantities(term);
        if let Some(linear) = self.linear(term) {
            quantities = vec![linear.is_plain().then_some(linear.of)?];
        }
        quantities.first()?;
        quantities.iter().for_each(|quantity| self.facts.set_exactly(quantity, &limit));
        Some(())
    }

    /// As in `grid[m - 1][n - 1] == 0`.
    fn fix_item(&mut self, reference: &str, value: &Term) -> Option<()> {
        let mut parts = reference.split('[');
        let list = self.places.named(parts.next()?).pop()?;
        let mut indices = Vec::new();
        for index in parts {
            indices.push(self.limit(&parse::term(index.strip_suffix(']')?)?)?.json());
        }
        let value = match value {
            Term::Letter(letter) => json!(letter),
            _ => json!(self.limit(value)?.constant()? as i64),
        };
        self.facts.add(&list, Fact::Item("fixed", json!({"at": indices, "value": value})));
        Some(())
    }

    fn add_remainder(&mut self, dividend: &Term, divisor: u16, remainder: u16) -> Option<()> {
        let linear = self.linear(dividend)?;
        let can_step = matches!(linear.of.measure, Measure::Value | Measure::Length);
        if !can_step || linear.times != 1 || linear.over != 1 || divisor == 0 {
            return None;
        }
        let divisor = i64::from(divisor);
        let remainder = (i64::from(remainder) - linear.plus).rem_euclid(divisor);
        self.facts.add(&linear.of.place, Fact::Remainder { divisor, remainder });
        Some(())
    }
}
