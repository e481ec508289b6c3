//! Simplifies a failing input until nothing can be removed and no value made simpler.
//!
//! Shrinking is a series of edits, tried from the boldest to the finest. An edit
//! is kept if the input stays legal and still fails, which the caller decides.
//! `remove` makes an input shorter, and `simplify` works on the values that are left.
//!
//! Each step breaks when the caller has no time left, so `?` ends the search.

mod edits;
mod remove;
mod simpler;
mod simplify;

use super::range::whole_range;
use crate::problem::{Constraints, Domain};
use crate::value::Value;
use std::ops::ControlFlow;

/// Tells whether an input still fails, or breaks to end the search.
type StillFails<'a> = dyn FnMut(&[Value]) -> ControlFlow<(), bool> + 'a;

/// `still_fails` sees only inputs that meet the constraints. `is_late` is asked before every edit, legal or not.
pub fn shrink(
    constraints: &Constraints,
    input: Vec<Value>,
    still_fails: &mut StillFails,
    is_late: &dyn Fn() -> bool,
) -> Vec<Value> {
    let mut shrinker = Shrinker { constraints, best: input, still_fails, is_late };
    // Whether it finished or ran out of time, the best so far is the result.
    _ = shrinker.run();
    shrinker.best
}

struct Shrinker<'a, 'f> {
    constraints: &'a Constraints,
    best: Vec<Value>,
    still_fails: &'a mut StillFails<'f>,
    is_late: &'a dyn Fn() -> bool,
}

struct Argument<'a> {
    /// The indices that lead to it in the input.
    path: Vec<usize>,
    domain: &'a Domain,
}

impl<'a> Shrinker<'a, '_> {
    fn run(&mut self) -> ControlFlow<()> {
        // Two parameters may list the same choices in different orders, and then each undoes the other's edits.
        // So the search ends at any input that it has simplified before, and not only when nothing changes.
        let mut simplified = Vec::new();
        loop {
            let before = self.best.clone();
            self.remove_parts()?;
            // Values are slower to simplify, so they wait until nothing can be removed.
            if self.best != before {
                continue;
            }
            self.simplify_values()?;
            simplified.push(before);
            if simplified.contains(&self.best) {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Those of the function, or of every call.
    fn arguments(&self) -> Vec<Argument<'a>> {
        let mut arguments = Vec::new();
        if !self.constraints.is_design {
            for (index, domain) in self.constraints.entry().domains().enumerate() {
                arguments.push(Argument { path: vec![index], domain });
            }
            return arguments;
        }
        for (call_index, call) in self.best.iter().enumerate() {
            let Some((group, _)) = self.constraints.call(call) else { continue };
            for (index, domain) in group.domains().enumerate() {
                // A call's first item is its name.
                arguments.push(Argument { path: vec![call_index, index + 1], domain });
            }
        }
        arguments
    }

    /// Edits a copy of the best input, and tells whether the copy took its place.
    fn try_edit(&mut self, edit: impl FnOnce(&mut Vec<Value>)) -> ControlFlow<(), bool> {
        if (self.is_late)() {
            return ControlFlow::Break(());
        }
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        self.fit_numbers(&mut candidate);
        if candidate == self.best || self.constraints.violation(&candidate).is_some() {
            return ControlFlow::Continue(false);
        }
        let fails = (self.still_fails)(&candidate)?;
        if fails {
            self.best = candidate;
        }
        ControlFlow::Continue(fails)
    }

    fn try_value(&mut self, path: &[usize], value: Value) -> ControlFlow<(), bool> {
        self.try_edit(|input| edits::set(input, path, value))
    }

    /// Pulls a number such as `k <= nums.length` back into its range after a list has shrunk.
    fn fit_numbers(&self, input: &mut [Value]) {
        if self.constraints.is_design {
            return;
        }
        let group = self.constraints.entry();
        for &index in &group.order {
            let (_, domain) = &group.params[index];
            let Some(number) = input[index].int() else { continue };
            let depends_on_another = !domain.names().is_empty();
            if depends_on_another {
                let (low, high) = whole_range(domain, &self.constraints.scope(input));
                input[index] = Value::Int(number.clamp(low, high));
            }
        }
    }
}

#[cfg(test)]
mod tests;
