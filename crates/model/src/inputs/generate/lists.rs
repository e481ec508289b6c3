//! Arrays, strings and linked lists, and the values of a tree.
//!
//! A `budget` is the most elements that a value may hold at all its depths. A list shares it out among its items.

use super::boards::is_board;
use super::{Generator, Kind, Scale};
use crate::inputs::budget::{affordable, least_with_length};
use crate::inputs::range::{Lengths, UNDECLARED_INNER_LENGTHS, UNDECLARED_LENGTHS, whole_range};
use crate::inputs::structures::lay_out;
use crate::problem::file::TreeKind;
use crate::problem::{Domain, Scope};
use crate::value::{Type, Value};
use std::collections::HashSet;

/// After this many repeats in a distinct list, the kind of input is given up as too narrow.
const MOST_REPEATS_FOR_KIND: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Level<'s> {
    /// The whole of the parameter with this name.
    Parameter(&'s str),
    /// An item of another list.
    Nested,
}

impl<'s> Level<'s> {
    /// The bounds of a parameter's items may name its own length.
    fn record_shape(self, scope: &mut Scope<'s>, length: usize, columns: usize) {
        if let Self::Parameter(name) = self {
            scope.set_shape(name, length, columns);
        }
    }
}

impl Generator<'_> {
    /// Any value that is not a scalar.
    pub(super) fn collection<'s>(
        &mut self,
        domain: &Domain,
        level: Level<'s>,
        scope: &mut Scope<'s>,
        budget: usize,
    ) -> Value {
        if domain.has_choices() {
            return self.random.pick(&domain.choices);
        }
        let budget = match Lengths::of(&domain.total, scope) {
            Some(total) => budget.min(total.most),
            None => budget,
        };
        if is_board(domain) {
            let (rows, columns) = self.board_shape(domain, scope, budget);
            let rows = self.affordable_length(rows, columns, domain, level, scope);
            let columns = if domain.square { rows } else { columns };
            level.record_shape(scope, rows, columns);
            return self.board(domain, scope, rows, columns);
        }
        let length = self.list_length(domain, level, scope, budget);
        let length = self.affordable_length(length, 0, domain, level, scope);
        level.record_shape(scope, length, 0);
        let mut items = self.items(domain, scope, length, budget);
        if domain.sorted || domain.tree == Some(TreeKind::Bst) {
            items.sort_by(Value::order);
        } else if level != Level::Nested && !domain.tuple {
            self.sort_for_kind(&mut items);
        }
        if domain.is_structure() {
            return lay_out(&domain.kind, &items, self.kind, self.random);
        }
        if domain.kind == Type::TreeNode { self.tree(domain, &items) } else { list_or_string(domain, items) }
    }

    /// Shortens a parameter whose items, or the parameters that it sizes, would be too large.
    fn affordable_length(&self, wanted: usize, columns: usize, domain: &Domain, level: Level, scope: &Scope) -> usize {
        if level == Level::Nested || domain.tuple {
            return wanted;
        }
        let forced_elements = |length: i64| {
            let mut scope = scope.clone();
            level.record_shape(&mut scope, length as usize, columns);
            least_with_length(domain, &scope, length as usize).saturating_add(self.least_of_later(scope))
        };
        affordable(Lengths::of_list(domain, scope, false).least as i64, wanted as i64, forced_elements) as usize
    }

    fn list_length(&mut self, domain: &Domain, level: Level, scope: &Scope, budget: usize) -> usize {
        if domain.tuple {
            return domain.parts.len();
        }
        let declared = Lengths::of(&domain.length, scope);
        let affordable = budget / fewest_elements(domain.part(0), scope);
        if level != Level::Nested {
            return self.length(declared.unwrap_or(UNDECLARED_LENGTHS).up_to(affordable));
        }
        // Only the outermost length grows in step with the scale, or the input's size would be its square.
        let lengths = declared.unwrap_or(UNDECLARED_INNER_LENGTHS).up_to(affordable);
        match self.scale {
            Scale::UpTo(size) => self.any_length(lengths.up_to(2 * size.isqrt())),
            Scale::Exactly(_) => lengths.clamp(1 + self.random.below(8)),
            Scale::Largest => lengths.most,
        }
    }

    fn items(&mut self, domain: &Domain, scope: &mut Scope, length: usize, budget: usize) -> Vec<Value> {
        let item_budget = budget / length.max(1);
        let part = domain.part(0);
        if domain.distinct {
            let are_numbers = !domain.tuple && part.kind.is_whole_number() && !part.has_choices();
            if are_numbers {
                return self.distinct_numbers(part, scope, length);
            }
            return self.distinct_items(domain, scope, length, item_budget);
        }
        if self.kind == Kind::Constant && !domain.tuple {
            return vec![self.item(part, scope, item_budget); length];
        }
        (0..length).map(|index| self.item(domain.part(index), scope, item_budget)).collect()
    }

    fn item(&mut self, domain: &Domain, scope: &mut Scope, budget: usize) -> Value {
        if domain.is_scalar() {
            self.scalar(domain, scope)
        } else {
            self.collection(domain, Level::Nested, scope, budget)
        }
    }

    fn distinct_numbers(&mut self, domain: &Domain, scope: &Scope, length: usize) -> Vec<Value> {
        // A window half as wide again leaves gaps between the numbers.
        let (low, high) = self.window(domain, scope, length + length / 2);
        let mut numbers = self.random.distinct_long(length, low, high);
        if self.kind == Kind::Extremes && !numbers.is_empty() {
            let (least, most) = whole_range(domain, scope);
            for extreme in [least, most] {
                if !numbers.contains(&extreme) {
                    let index = self.random.below(numbers.len());
                    numbers[index] = extreme;
                }
            }
        }
        numbers.into_iter().map(Value::Int).collect()
    }

    /// Draws again after each repeat. The list comes out short if there are too few different items.
    fn distinct_items(&mut self, domain: &Domain, scope: &mut Scope, length: usize, item_budget: usize) -> Vec<Value> {
        let original_kind = self.kind;
        let original_variety = self.variety;
        let most_repeats = 2 * length + 50;

        let mut items = Vec::with_capacity(length);
        let mut seen = HashSet::new();
        let mut repeats = 0;
        while items.len() < length && repeats < most_repeats {
            let item = self.item(domain.part(items.len()), scope, item_budget);
            if seen.insert(domain.distinct_key(&item).to_string()) {
                items.push(item);
                continue;
            }
            repeats += 1;
            // A narrow window runs out of different items, so each repeat widens it.
            self.variety = self.variety.saturating_add(1 + self.variety / 8);
            if repeats > MOST_REPEATS_FOR_KIND {
                self.kind = Kind::Random;
            }
        }

        self.kind = original_kind;
        self.variety = original_variety;
        items
    }
}

/// How much of a budget one item takes at the least.
fn fewest_elements(item: &Domain, scope: &Scope) -> usize {
    let shortest = Lengths::of(&item.length, scope).map_or(0, |lengths| lengths.least);
    shortest.max(item.parts.len()).max(1)
}

/// The items of a string are its characters.
pub fn list_or_string(domain: &Domain, items: Vec<Value>) -> Value {
    match domain.kind {
        Type::String => Value::Text(items.iter().filter_map(Value::char).collect()),
        _ => Value::List(items),
    }
}
