//! Lists every input over a few values, in order of size.
//!
//! An input is built from a series of choices, and an odometer goes through all such series. Its size is how far its
//! lists go beyond their least lengths. Where there are only numbers, it is how far they are from the simplest.

use super::fit::fit;
use super::generate::list_or_string;
use super::range::{Lengths, UNDECLARED_LENGTHS, listed_values, real_range, start_of_run, whole_range};
use crate::problem::file::TreeKind;
use crate::problem::{Constraints, Domain, Group, Scope, call_value};
use crate::value::{Slot, Tree, Type, Value};

/// With more scalars than this, the smallest inputs are too many to list.
const MOST_SCALARS: usize = 40;
/// How many series of choices may be tried for each input that is asked for.
const TRIES_EACH: usize = 6;
/// Up to this many listed values, as for the cells of a board, are always all in play.
const FEW_VALUES: usize = 3;

/// Up to `most` inputs that meet the constraints, whose scalars take `variety` values each.
pub fn smallest_inputs(constraints: &Constraints, variety: usize, most: usize) -> Vec<Vec<Value>> {
    let only_scalars = !constraints.is_design && constraints.entry().domains().all(Domain::is_scalar);
    let mut odometer = Odometer::default();
    let mut inputs = Vec::new();
    let mut size = 0;
    for _ in 0..most * TRIES_EACH {
        let mut builder = Builder { odometer: &mut odometer, variety, only_scalars, spare: size, scalars: 0 };
        let input = builder.input(constraints);
        // An input with size to spare was listed at a smaller size.
        if builder.spare == 0 {
            inputs.extend(input.and_then(|input| fit(constraints, input)));
        }
        if inputs.len() == most {
            break;
        }
        if !odometer.advance() {
            size += 1;
        }
    }
    inputs
}

#[derive(Default)]
struct Odometer {
    /// Each choice of the present series, and how many options it had.
    choices: Vec<(usize, usize)>,
    position: usize,
}

impl Odometer {
    fn choose(&mut self, options: usize) -> usize {
        if self.position == self.choices.len() {
            self.choices.push((0, options));
        }
        self.position += 1;
        self.choices[self.position - 1].0
    }

    /// Moves to the next series. After the last it starts again, and gives false.
    fn advance(&mut self) -> bool {
        self.position = 0;
        while let Some((choice, options)) = self.choices.pop() {
            if choice + 1 < options {
                self.choices.push((choice + 1, options));
                return true;
            }
        }
        false
    }
}

/// Each method gives None at a dead end.
struct Builder<'a> {
    odometer: &'a mut Odometer,
    variety: usize,
    only_scalars: bool,
    /// How much of the size is still to be spent.
    spare: usize,
    scalars: usize,
}

impl Builder<'_> {
    fn input(&mut self, constraints: &Constraints) -> Option<Vec<Value>> {
        let arguments = self.arguments(constraints.entry(), Scope::default())?;
        if !constraints.is_design {
            return Some(arguments);
        }
        let mut calls = vec![call_value(&constraints.entry().name, arguments)];
        let scope = constraints.scope(&calls);
        for _ in 0..self.length(Lengths::of(&constraints.calls, &scope).unwrap_or(UNDECLARED_LENGTHS))? {
            let method = self.pick(constraints.methods())?;
            calls.push(call_value(&method.name, self.arguments(method, scope.clone())?));
        }
        Some(calls)
    }

    fn arguments<'s>(&mut self, group: &'s Group, mut scope: Scope<'s>) -> Option<Vec<Value>> {
        let mut values = vec![Value::Null; group.params.len()];
        for &index in &group.order {
            let (param, domain) = &group.params[index];
            values[index] = if let Some(tree) = group.tree_of(param) {
                let nodes: Vec<i64> = values[tree].items().iter().filter_map(Value::int).collect();
                Value::Int(*self.pick(&nodes)?)
            } else if self.only_scalars && domain.kind.is_whole_number() && !domain.has_choices() {
                let is_last = Some(&index) == group.order.last();
                self.growing_number(domain, &scope, is_last)?
            } else if domain.is_scalar() || domain.has_choices() {
                // A number such as a target is compared with sums and lengths, and so goes further than an item.
                let values = few_values(domain, &scope, 2 * self.variety - 1);
                self.pick(&values)?.clone()
            } else {
                let length = self.length(Lengths::of_list(domain, &scope, false))?;
                scope.set_shape(&param.name, length, 0);
                self.list(domain, &scope, length)?
            };
            scope.set(&param.name, &values[index]);
        }
        Some(values)
    }

    fn growing_number(&mut self, domain: &Domain, scope: &Scope, is_last: bool) -> Option<Value> {
        let distance = if is_last { self.spare } else { self.odometer.choose(self.spare + 1) };
        self.spare -= distance;
        let (low, high) = whole_range(domain, scope);
        let simplest = 0.clamp(low, high);
        let numbers = [simplest.checked_add(distance as i64), simplest.checked_sub(distance as i64)];
        let mut legal: Vec<i64> =
            numbers.into_iter().flatten().filter(|number| (low..=high).contains(number)).collect();
        legal.dedup();
        self.pick(&legal).copied().map(Value::Int)
    }

    fn length(&mut self, lengths: Lengths) -> Option<usize> {
        let extra = self.odometer.choose(self.spare.min(lengths.most - lengths.least) + 1);
        self.spare -= extra;
        Some(lengths.least + extra).filter(|&length| length <= MOST_SCALARS)
    }

    fn list(&mut self, domain: &Domain, scope: &Scope, length: usize) -> Option<Value> {
        let mut items: Vec<Value> = Vec::new();
        for index in 0..length {
            let part = domain.part(index);
            let item = if part.is_scalar() || part.has_choices() {
                self.scalar_item(domain, part, scope, &items, length)?
            } else {
                let width = match items.first() {
                    _ if domain.square => length,
                    Some(first_row) if domain.rectangle => first_row.length(),
                    _ => self.length(Lengths::of_list(part, scope, true))?,
                };
                self.list(part, scope, width)?
            };
            items.push(item);
        }
        Some(if domain.kind == Type::TreeNode { self.tree(&items) } else { list_or_string(domain, items) })
    }

    fn scalar_item(
        &mut self,
        list: &Domain,
        part: &Domain,
        scope: &Scope,
        before: &[Value],
        length: usize,
    ) -> Option<Value> {
        self.scalars += 1;
        if self.scalars > MOST_SCALARS {
            return None;
        }
        let variety = if list.distinct { length + self.variety / 2 } else { self.variety };
        let mut values = few_values(part, scope, variety);
        if list.distinct {
            values.retain(|value| !before.contains(value));
        }
        let is_ordered = list.sorted || list.tree == Some(TreeKind::Bst);
        if is_ordered && let Some(last) = before.last() {
            values.retain(|value| value >= last);
        }
        self.pick(&values).cloned()
    }

    /// Each node takes one of the free slots that follow the last one taken, which gives every shape once.
    fn tree(&mut self, values: &[Value]) -> Value {
        let mut tree = Tree::default();
        let mut free_slots = vec![Slot::Root];
        for number in values.iter().filter_map(Value::int) {
            let taken = self.odometer.choose(free_slots.len());
            let parent = tree.add(free_slots[taken], number);
            free_slots.drain(..=taken);
            free_slots.extend([0, 1].map(|side| Slot::Child { parent, side }));
        }
        tree.level_order(tree.root())
    }

    fn pick<'o, T>(&mut self, options: &'o [T]) -> Option<&'o T> {
        options.get(self.odometer.choose(options.len()))
    }
}

/// The first that are listed, or the numbers nearest to zero.
fn few_values(domain: &Domain, scope: &Scope, count: usize) -> Vec<Value> {
    let listed = listed_values(domain);
    if !listed.is_empty() {
        let count = if count > 1 && listed.len() <= FEW_VALUES { listed.len() } else { count };
        return listed.iter().take(count).cloned().collect();
    }
    let around_zero = -((count as i64 - 1) / 2);
    if domain.kind == Type::Double {
        let (low, high) = real_range(domain, scope);
        return (around_zero..)
            .take(count)
            .map(|halves| Value::Float((halves as f64 / 2.0).min(high).max(low)))
            .collect();
    }
    let (low, high) = whole_range(domain, scope);
    (start_of_run(around_zero, count, (low, high))..=high).take(count).map(Value::Int).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{function_problem, sample_problems};
    use crate::value::list_text;
    use serde_json::{Value as Json, json};

    fn listed(params: &str, constraints: Json, variety: usize, most: usize) -> Vec<String> {
        let problem = function_problem(params, constraints);
        smallest_inputs(&problem.constraints, variety, most).iter().map(|input| list_text(input)).collect()
    }

    #[test]
    fn inputs_come_once_each_in_order_of_size() {
        let strings = listed("s: string", json!({"s": {"length": [0, 9]}}), 2, 7);
        assert_eq!(strings, ["", "a", "b", "aa", "ab", "ba", "bb"].map(|text| format!("[\"{text}\"]")));
        assert_eq!(listed("n: integer", json!({"n": {"range": [-1, 3]}}), 2, 9), ["[0]", "[1]", "[-1]", "[2]", "[3]"]);
    }

    #[test]
    fn a_small_space_is_listed_whole() {
        // The Catalan numbers, the permutations of three, and the boards of 1, 2, 2 and 4 cells.
        assert_eq!(listed("root: TreeNode", json!({"root": {"length": [0, 4]}}), 1, 99).len(), 1 + 1 + 2 + 5 + 14);
        assert_eq!(listed("a: integer[]", json!({"a": {"length": [3, 3], "distinct": true}}), 1, 99).len(), 6);
        let board = json!({"a": {"length": [1, 2], "columns": [1, 2], "one_of": [0, 1]}});
        assert_eq!(listed("a: integer[][]", board, 2, 99).len(), 2 + 4 + 4 + 16);
    }

    #[test]
    fn every_kind_of_constraint_has_smallest_inputs() {
        for problem in sample_problems() {
            let inputs = smallest_inputs(&problem.constraints, 2, 50);
            assert!(!inputs.is_empty(), "{:?}", problem.signature);
            for input in inputs {
                assert_eq!(problem.signature.parse_input(&list_text(&input)).unwrap(), input);
            }
        }
    }
}
