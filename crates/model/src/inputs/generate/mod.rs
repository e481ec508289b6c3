//! Draws an input from a problem's constraints. The result is a draft: the rules
//! file may reshape it, and an illegal one is drawn again.
//!
//! Marks depend on generated cases, so a seed must keep giving the same input. To add, drop or reorder a random draw,
//! even one whose result goes unused, changes every input after it.

mod boards;
mod calls;
mod lengths;
mod lists;
mod patterns;
mod scalars;
mod trees;

use super::budget::{affordable, least_of_later};
use super::kinds::Kind;
use super::mend::mend;
use super::range::whole_range;
use crate::problem::{Constraints, Domain, Group, Scope};
use crate::value::Value;
use judge_runtime::Random;
use lists::Level;
use scalars::Role;

pub(super) use boards::is_board;
pub(super) use lists::list_or_string;

/// No input has many more elements than this, whatever its constraints allow.
pub const MOST_ELEMENTS: usize = 1_000_000;

/// How large an input is, as far as its constraints allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// Any length up to this, and a board of about twice as many cells.
    UpTo(usize),
    /// Lists of just this length, boards of this many cells, and lone numbers of this size.
    Exactly(usize),
    Largest,
}

pub fn generate(constraints: &Constraints, kind: &str, scale: Scale, random: &mut Random) -> Vec<Value> {
    let kind = Kind::named(kind);
    let anchor = draw_anchor(random);
    let variety = draw_variety(kind, scale, random);
    let mut generator =
        Generator { constraints, random, kind, scale, anchor, variety, later: (constraints.entry(), &[]) };
    let arguments = generator.arguments(constraints.entry(), Callee::Entry, Scope::default());
    if constraints.is_design { generator.calls(arguments) } else { arguments }
}

struct Generator<'a> {
    constraints: &'a Constraints,
    random: &'a mut Random,
    kind: Kind,
    scale: Scale,
    /// Values come from a window on their range. This is where the window lies, from 0 at the low end to 1 at the
    /// high end; None puts it around zero. Parameters share it, so that their values meet.
    anchor: Option<f64>,
    /// How many values the window holds.
    variety: usize,
    /// The group of the parameter in hand, and the indices of those that are drawn after it.
    later: (&'a Group, &'a [usize]),
}

fn draw_anchor(random: &mut Random) -> Option<f64> {
    let anywhere = random.fraction();
    random.pick(&[None, None, None, Some(0.0), Some(1.0), Some(anywhere)])
}

fn draw_variety(kind: Kind, scale: Scale, random: &mut Random) -> usize {
    if kind == Kind::Duplicates {
        return 2 + random.below(3);
    }
    if let Scale::UpTo(size) = scale
        && random.chance(0.8)
    {
        return 2 + random.below(2 * size + 4);
    }
    usize::MAX
}

/// Whose arguments are being drawn.
#[derive(Clone, Copy, PartialEq)]
enum Callee {
    /// The function, or the constructor.
    Entry,
    /// A method, in a case with this many calls after the constructor.
    Method { calls: usize },
}

impl Callee {
    /// The most elements that one argument may hold.
    fn budget(self) -> usize {
        match self {
            Self::Entry => MOST_ELEMENTS,
            Self::Method { calls } => MOST_ELEMENTS / calls.max(2),
        }
    }
}

impl<'a> Generator<'a> {
    fn arguments(&mut self, group: &'a Group, callee: Callee, mut scope: Scope<'a>) -> Vec<Value> {
        let mut values = vec![Value::Null; group.params.len()];
        for (position, &index) in group.order.iter().enumerate() {
            self.later = (group, &group.order[position + 1..]);
            let (param, domain) = &group.params[index];
            values[index] = if let Some(tree) = group.tree_of(param) {
                self.node_of(&values[tree])
            } else if domain.is_scalar() {
                let role = self.role(&param.name, group, callee);
                let value = self.scalar_argument(domain, &scope, role);
                if role == Role::Size { self.affordable_number(value, &param.name, domain, &scope) } else { value }
            } else {
                self.collection(domain, Level::Parameter(&param.name), &mut scope, callee.budget())
            };
            mend(domain, &mut values[index], &scope);
            scope.set(&param.name, &values[index]);
        }
        values
    }

    /// What the parameters after the one in hand must hold, once `scope` has that one.
    fn least_of_later(&self, scope: Scope) -> usize {
        let (group, indices) = self.later;
        least_of_later(group, indices, scope)
    }

    /// Lowers a number that would make other parameters too large, as the side of a square may.
    fn affordable_number(&self, drawn: Value, name: &str, domain: &Domain, scope: &Scope) -> Value {
        let Value::Int(wanted) = drawn else { return drawn };
        let forced_elements = |number: i64| {
            let mut scope = scope.clone();
            scope.set(name, &Value::Int(number));
            self.least_of_later(scope)
        };
        let least_listed = domain.choices.iter().filter_map(Value::int).min();
        let number = affordable(least_listed.unwrap_or(whole_range(domain, scope).0), wanted, forced_elements);
        let listed = domain.choices.iter().filter_map(Value::int).filter(|&choice| choice <= number).max();
        Value::Int(listed.unwrap_or(number))
    }

    fn role(&self, name: &str, group: &Group, callee: Callee) -> Role {
        let is_in_a_bound = group.domains().any(|domain| domain.names().contains(&name));
        if is_in_a_bound {
            return Role::Size;
        }
        if callee == Callee::Entry && group.domains().all(|domain| domain.is_scalar()) {
            return Role::WholeInput;
        }
        let is_measured = self.constraints.measured.iter().any(|measured| measured == name);
        if is_measured && matches!(self.scale, Scale::Exactly(_)) {
            return Role::Size;
        }
        Role::Plain
    }

    /// Sorts the values if the kind of input asks for an order.
    fn sort_for_kind(&self, values: &mut [Value]) {
        match self.kind {
            Kind::Ascending => values.sort_by(Value::order),
            Kind::Descending => values.sort_by(|left, right| right.order(left)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests;
