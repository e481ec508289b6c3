//! Puts simpler values into an input, and leaves its shape alone.

use super::Shrinker;
use super::edits::{self, child_path};
use super::simpler::{simpler_values, simplest_value};
use crate::problem::Domain;
use crate::value::{Type, Value};
use std::ops::ControlFlow;

/// Fewer items than this are as quick to try one by one.
const SHORTEST_RUN: usize = 4;

impl Shrinker<'_, '_> {
    pub(super) fn simplify_values(&mut self) -> ControlFlow<()> {
        for argument in self.arguments() {
            self.simplify(&argument.path, argument.domain)?;
        }
        ControlFlow::Continue(())
    }

    fn simplify(&mut self, path: &[usize], domain: &Domain) -> ControlFlow<()> {
        match edits::get(&self.best, path) {
            None | Some(Value::Null) => ControlFlow::Continue(()),
            Some(Value::List(items)) => self.simplify_list(path, domain, items.len()),
            Some(Value::Text(_)) if !domain.has_choices() => self.simplify_string(path, domain),
            Some(value) => self.simplify_one(path, domain, &value.clone()),
        }
    }

    fn simplify_list(&mut self, path: &[usize], domain: &Domain, length: usize) -> ControlFlow<()> {
        let can_fill = !domain.tuple && !domain.distinct && domain.kind != Type::TreeNode;
        if can_fill && let Some(simplest) = simplest_value(domain.part(0), &self.constraints.scope(&self.best)) {
            self.fill_runs(path, length, &simplest)?;
        }
        for index in 0..length {
            self.simplify(&child_path(path, index), domain.part(index))?;
        }
        ControlFlow::Continue(())
    }

    /// Sets whole runs of a long list to one value, which saves trying the items one by one.
    fn fill_runs(&mut self, path: &[usize], length: usize, value: &Value) -> ControlFlow<()> {
        let mut run_length = length;
        while run_length >= SHORTEST_RUN {
            for start in (0..length).step_by(run_length) {
                let end = length.min(start + run_length);
                self.try_edit(|input| {
                    for index in start..end {
                        edits::set(input, &child_path(path, index), value.clone());
                    }
                })?;
            }
            run_length /= 2;
        }
        ControlFlow::Continue(())
    }

    fn simplify_string(&mut self, path: &[usize], domain: &Domain) -> ControlFlow<()> {
        let mut index = 0;
        // An edit may change later characters too, so each is read when its turn comes.
        while let Some(letter) = self.letter_at(path, index) {
            self.simplify_one(&child_path(path, index), domain.part(0), &Value::Char(letter))?;
            index += 1;
        }
        ControlFlow::Continue(())
    }

    fn letter_at(&self, path: &[usize], index: usize) -> Option<char> {
        edits::get(&self.best, path)?.text()?.chars().nth(index)
    }

    /// Tries each simpler value at `path`, and then everywhere that `old` stands, which keeps equal values equal.
    fn simplify_one(&mut self, path: &[usize], domain: &Domain, old: &Value) -> ControlFlow<()> {
        let may_replace_all = self.may_replace_all(old, domain);
        for new in simpler_values(old, domain, &self.constraints.scope(&self.best)) {
            if self.try_value(path, new.clone())? {
                break;
            }
            if may_replace_all && self.try_edit(|input| edits::replace_all(input, old, &new))? {
                break;
            }
        }
        ControlFlow::Continue(())
    }

    fn may_replace_all(&self, old: &Value, domain: &Domain) -> bool {
        // The calls of a design case hold the names of methods, which must stay.
        let could_change_a_name = match old {
            Value::Text(_) => true,
            Value::Char(_) => self.constraints.is_design,
            _ => false,
        };
        // With only two values, replacing every one of either would leave nothing to tell apart.
        let is_binary = domain.choices.len() == 2;
        !could_change_a_name && !is_binary
    }
}
