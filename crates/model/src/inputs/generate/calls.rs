//! The calls of a design case.

use super::{Callee, Generator, Kind, Scale};
use crate::inputs::budget::{affordable, least_of_each_method};
use crate::inputs::range::{Lengths, UNDECLARED_LENGTHS};
use crate::problem::{Domain, Group, Scope, call_value};
use crate::value::Value;

impl<'a> Generator<'a> {
    pub(super) fn calls(&mut self, constructor_arguments: Vec<Value>) -> Vec<Value> {
        let constraints = self.constraints;
        let mut calls = vec![call_value(&constraints.entry().name, constructor_arguments)];
        let scope = constraints.scope(&calls);
        let count = self.call_count(&scope);
        self.scale = self.argument_scale();
        let methods = self.weighted_methods();
        if methods.is_empty() {
            return calls;
        }
        for position in 0..count {
            let method = self.random.pick(&methods);
            let mut arguments = self.arguments(method, Callee::Method { calls: count }, scope.clone());
            if let Some(Value::Int(first)) = arguments.first_mut()
                && let Some(domain) = method.domains().next()
                && let Some(number) = self.number_in_order(domain, &scope, position, count)
            {
                *first = number;
            }
            calls.push(call_value(&method.name, arguments));
        }
        calls
    }

    fn call_count(&mut self, scope: &Scope<'a>) -> usize {
        let lengths = Lengths::of(&self.constraints.calls, scope).unwrap_or(UNDECLARED_LENGTHS);
        let wanted = match self.scale {
            // An object needs several calls to show anything.
            Scale::UpTo(size) => self.length_towards(2 * size + 2, lengths),
            _ => self.length(lengths),
        };
        let dearest_call = least_of_each_method(self.constraints, scope).max().unwrap_or(1);
        affordable(lengths.least as i64, wanted as i64, |count| dearest_call.saturating_mul(count as usize)) as usize
    }

    /// It is the number of calls that grows, so their arguments stay small.
    fn argument_scale(&mut self) -> Scale {
        match self.scale {
            Scale::UpTo(size) => Scale::UpTo(size.min(4)),
            _ => Scale::UpTo(self.random.pick(&[4, 12, 100])),
        }
    }

    /// Each method one to three times, so that cases differ in which they favour.
    fn weighted_methods(&mut self) -> Vec<&'a Group> {
        let mut weighted = Vec::new();
        for method in self.constraints.methods() {
            let weight = 1 + self.random.below(3);
            weighted.extend(std::iter::repeat_n(method, weight));
        }
        weighted
    }

    /// In an ascending or descending case, the calls' first arguments cross the window in even steps.
    fn number_in_order(&self, domain: &Domain, scope: &Scope, position: usize, count: usize) -> Option<i64> {
        if domain.has_choices() {
            return None;
        }
        let (low, high) = self.window(domain, scope, 1);
        let width = i128::from(high) - i128::from(low);
        let distance = width * position as i128 / count as i128;
        match self.kind {
            Kind::Ascending => Some((i128::from(low) + distance) as i64),
            Kind::Descending => Some((i128::from(high) - distance) as i64),
            _ => None,
        }
    }
}
