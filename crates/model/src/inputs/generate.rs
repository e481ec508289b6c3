//! Draws an input from a problem's constraints. The result is a draft: the rules
//! file may reshape it, and an illegal one is drawn again.

use super::boards::pattern;
use crate::problem::file::TreeKind;
use crate::problem::{Constraints, Domain, Group, Scope, Span};
use crate::value::{Tree, Type, Value};
use judge_runtime::Random;
use std::collections::HashSet;

/// No input has many more elements than this, whatever its constraints allow.
pub const MOST_ELEMENTS: usize = 1_000_000;
/// What stands in for a bound that the problem does not declare.
const UNDECLARED_LENGTH: (i64, i64) = (1, 10_000);
const UNDECLARED_INNER_LENGTH: (i64, i64) = (1, 100);
const UNDECLARED_RANGE: (i64, i64) = (-1000, 1000);

/// How large an input is, as far as its constraints allow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// Any length up to this, and a board of about twice as many cells.
    UpTo(usize),
    /// Lists of just this length, boards of this many cells, and lone numbers of this size.
    Exactly(usize),
    Largest,
}

/// What a parameter that is one number stands for.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It bounds another parameter.
    Size,
    /// There are only numbers, so they are what grows.
    WholeInput,
    Plain,
}

struct Generator<'a> {
    random: &'a mut Random,
    measured: &'a [String],
    kind: &'a str,
    scale: Scale,
    /// Where a narrow window of values lies in a wide range, from 0 to 1. Parameters share it, so their values meet.
    anchor: Option<f64>,
    /// How many values such a window holds.
    variety: usize,
}

pub fn generate(constraints: &Constraints, kind: &str, scale: Scale, random: &mut Random) -> Vec<Value> {
    let anchor = [None, None, None, Some(0.0), Some(1.0), Some(random.fraction())][random.below(6)];
    let size = match scale {
        Scale::UpTo(size) | Scale::Exactly(size) => size,
        Scale::Largest => MOST_ELEMENTS,
    };
    let variety = match (kind, scale) {
        ("duplicates", _) => 2 + random.below(3),
        (_, Scale::UpTo(_)) if random.chance(0.8) => 2 + random.below(2 * size + 4),
        _ => usize::MAX,
    };
    let mut generator = Generator { random, measured: &constraints.measured, kind, scale, anchor, variety };
    let first = generator.arguments(&constraints.groups[0], Scope::default(), MOST_ELEMENTS);
    if constraints.is_design { generator.calls(constraints, first) } else { first }
}

fn lengths(span: Option<&Span>, scope: &Scope, undeclared: (i64, i64)) -> (usize, usize) {
    let (least, most) = span.map_or(undeclared, |span| span.whole(scope));
    let within = |length: i64| length.clamp(0, 4 * MOST_ELEMENTS as i64) as usize;
    (within(least), within(most.max(least)))
}

impl Generator<'_> {
    fn arguments<'s>(&mut self, group: &'s Group, mut scope: Scope<'s>, budget: usize) -> Vec<Value> {
        let mut values = vec![Value::Null; group.params.len()];
        let only_numbers = group.params.iter().all(|(_, domain)| domain.parts.is_empty());
        for &index in &group.order {
            let (param, domain) = &group.params[index];
            let tree = group.params.iter().position(|(other, _)| Some(&other.name) == param.node_of.as_ref());
            let is_size = group.params.iter().any(|(_, other)| other.names().contains(&&*param.name));
            let role = match () {
                () if is_size => Role::Size,
                () if only_numbers && budget == MOST_ELEMENTS => Role::WholeInput,
                () if matches!(self.scale, Scale::Exactly(_))
                    && self.measured.iter().any(|name| **name == *param.name) =>
                {
                    Role::Size
                }
                () => Role::Plain,
            };
            values[index] = match tree {
                Some(tree) => {
                    let nodes: Vec<&Value> = values[tree].items().iter().filter(|node| node.int().is_some()).collect();
                    if nodes.is_empty() { Value::Int(0) } else { self.random.pick(&nodes).clone() }
                }
                None if domain.parts.is_empty() => self.lone_scalar(domain, &scope, role),
                None => self.collection(domain, Some(&param.name), &mut scope, budget),
            };
            scope.set(&param.name, &values[index]);
        }
        values
    }

    fn calls(&mut self, constraints: &Constraints, constructed: Vec<Value>) -> Vec<Value> {
        let call = |group: &Group, arguments| Value::List([vec![Value::Text(group.name.clone())], arguments].concat());
        let mut calls = vec![call(&constraints.groups[0], constructed)];
        let (scope, methods) = (constraints.scope(&calls), &constraints.groups[1..]);
        let scale = self.scale;
        // An object needs several calls to show anything.
        self.scale = if let Scale::UpTo(size) = scale { Scale::UpTo(2 * size + 2) } else { scale };
        let count = self.length(lengths(constraints.calls.as_ref(), &scope, UNDECLARED_LENGTH));
        self.scale = match scale {
            Scale::UpTo(size) => Scale::UpTo(size.min(4)),
            _ => Scale::UpTo(self.random.pick(&[4, 12, 100])),
        };
        let weighted: Vec<&Group> = methods.iter().flat_map(|method| vec![method; 1 + self.random.below(3)]).collect();
        for position in 0..if methods.is_empty() { 0 } else { count } {
            let method = self.random.pick(&weighted);
            let mut arguments = self.arguments(method, scope.clone(), MOST_ELEMENTS / count.max(2));
            if let (Some(Value::Int(first)), Some((_, domain))) = (arguments.first_mut(), method.params.first()) {
                let (low, high) = self.window(domain, &scope, 1);
                let step = ((i128::from(high) - i128::from(low)) * position as i128 / count as i128) as i64;
                match self.kind {
                    "ascending" if domain.choices.is_empty() => *first = low.wrapping_add(step),
                    "descending" if domain.choices.is_empty() => *first = high.wrapping_sub(step),
                    _ => {}
                }
            }
            calls.push(call(method, arguments));
        }
        calls
    }

    fn length(&mut self, (least, most): (usize, usize)) -> usize {
        match self.scale {
            Scale::Largest => most,
            Scale::Exactly(size) => size.clamp(least, most),
            Scale::UpTo(size) => {
                let choices = size.clamp(least, most) - least + 1;
                // The greater of two draws, because the shortest inputs are few and soon all tried.
                least + self.random.below(choices).max(self.random.below(choices))
            }
        }
    }

    /// Rows, then columns.
    fn shape(&mut self, domain: &Domain, scope: &Scope, budget: usize) -> (usize, usize) {
        let (rows, columns) = (domain.length.as_ref(), domain.part(0).length.as_ref());
        let (rows, columns) =
            (lengths(rows, scope, UNDECLARED_INNER_LENGTH), lengths(columns, scope, UNDECLARED_INNER_LENGTH));
        let (fewest, most) = lengths(domain.total.as_ref(), scope, (0, budget as i64));
        let cells = most.min(budget).min(match self.scale {
            Scale::UpTo(size) => 3 * size,
            Scale::Exactly(size) => size,
            Scale::Largest => budget,
        });
        let side = |this: &mut Self, (least, most): (usize, usize), wanted: usize| match this.scale {
            Scale::UpTo(_) => {
                least + (0..2).map(|_| this.random.below(wanted.clamp(least, most) - least + 1)).max().unwrap_or(0)
            }
            _ => wanted.clamp(least, most),
        };
        let height = match (self.kind, self.scale) {
            _ if domain.square => side(self, rows, cells.isqrt()),
            ("wide", _) => (1 + self.random.below(3)).clamp(rows.0, rows.1),
            ("tall", _) => side(self, rows, cells / columns.0.max(2)),
            _ => side(self, rows, cells.isqrt()),
        };
        let width = match (self.kind, self.scale) {
            _ if domain.square => height,
            ("tall", _) => (1 + self.random.below(3)).min(cells / height.max(1)).clamp(columns.0, columns.1),
            ("wide", _) | (_, Scale::Exactly(_) | Scale::Largest) => side(self, columns, cells / height.max(1)),
            _ => side(self, columns, cells.isqrt()),
        };
        (height, width.max(fewest.div_ceil(height.max(1))))
    }

    /// `name` is that of a parameter, whose own length its items' bounds may use.
    fn collection<'s>(
        &mut self,
        domain: &Domain,
        name: Option<&'s str>,
        scope: &mut Scope<'s>,
        budget: usize,
    ) -> Value {
        if !domain.choices.is_empty() {
            return self.random.pick(&domain.choices);
        }
        if domain.rectangle && !domain.part(0).tuple && domain.part(0).part(0).parts.is_empty() {
            let (rows, columns) = self.shape(domain, scope, budget);
            name.inspect(|name| scope.set_shape(name, rows, columns));
            return self.board(domain, scope, rows, columns);
        }
        let budget = budget.min(lengths(domain.total.as_ref(), scope, (0, budget as i64)).1);
        let (least, most) = lengths(
            domain.length.as_ref(),
            scope,
            if name.is_some() { UNDECLARED_LENGTH } else { UNDECLARED_INNER_LENGTH },
        );
        let per_item = domain.part(0).parts.len().max(lengths(domain.part(0).length.as_ref(), scope, (0, 0)).0).max(1);
        let bounds = (least, most.min(budget / per_item).max(least));
        let length = match self.scale {
            _ if domain.tuple => domain.parts.len(),
            // Only the outermost length grows, or the input's size would be its square.
            Scale::Exactly(_) if name.is_none() => (1 + self.random.below(8)).clamp(bounds.0, bounds.1),
            Scale::UpTo(size) if name.is_none() => {
                bounds.0 + self.random.below((2 * size.isqrt()).clamp(bounds.0, bounds.1) - bounds.0 + 1)
            }
            _ => self.length(bounds),
        };
        name.inspect(|name| scope.set_shape(name, length, 0));
        let mut items = self.items(domain, scope, length, budget);
        match self.kind {
            _ if domain.tuple && !domain.sorted => {}
            _ if domain.sorted || domain.tree == Some(TreeKind::Bst) => items.sort_by(Value::order),
            "ascending" if name.is_some() => items.sort_by(Value::order),
            "descending" if name.is_some() => items.sort_by(|a, b| b.order(a)),
            _ => {}
        }
        match domain.kind {
            Type::TreeNode => self.tree(domain, items),
            _ => assemble(domain, items),
        }
    }

    fn items(&mut self, domain: &Domain, scope: &mut Scope, length: usize, budget: usize) -> Vec<Value> {
        let part = domain.part(0);
        let whole_numbers = matches!(part.kind, Type::Integer | Type::Long) && part.choices.is_empty();
        if domain.distinct && whole_numbers && !domain.tuple {
            let (low, high) = self.window(part, scope, length + length / 2);
            let mut numbers = self.random.distinct_long(length, low, high);
            let (least, most) = full_range(part, scope);
            for extreme in [least, most].into_iter().filter(|_| self.kind == "extremes") {
                if !numbers.is_empty() && !numbers.contains(&extreme) {
                    let place = self.random.below(numbers.len());
                    numbers[place] = extreme;
                }
            }
            return numbers.into_iter().map(Value::Int).collect();
        }
        if self.kind == "constant" && !domain.distinct && !domain.tuple {
            return vec![self.value(part, scope, budget / length.max(1)); length];
        }
        let (mut items, mut seen, mut misses) = (Vec::with_capacity(length), HashSet::new(), 0);
        let (kind, variety) = (self.kind, self.variety);
        while items.len() < length && misses < 2 * length + 50 {
            let item = self.value(domain.part(items.len()), scope, budget / length);
            if !domain.distinct || seen.insert(domain.identity(&item).to_string()) {
                items.push(item);
            } else {
                misses += 1;
                // A narrow window runs out of different items.
                self.variety = self.variety.saturating_add(1 + self.variety / 8);
                self.kind = if misses > 10 { "random" } else { kind };
            }
        }
        (self.kind, self.variety) = (kind, variety);
        items
    }

    fn value(&mut self, domain: &Domain, scope: &mut Scope, budget: usize) -> Value {
        if domain.parts.is_empty() { self.scalar(domain, scope) } else { self.collection(domain, None, scope, budget) }
    }

    fn board(&mut self, domain: &Domain, scope: &Scope, rows: usize, columns: usize) -> Value {
        let cell = domain.part(0).part(0);
        let mut cells: Vec<Value> = match pattern(self.kind, rows, columns, self.random) {
            Some(figure) => {
                let ground = self.scalar(cell, scope);
                let other = |this: &mut Self| {
                    (0..20).map(|_| this.scalar(cell, scope)).find(|value| *value != ground).unwrap_or(ground.clone())
                };
                let (first, scattered) = (other(self), ["sparse", "dense"].contains(&self.kind));
                let paint = |is_figure| match is_figure {
                    true if scattered => other(self),
                    true => first.clone(),
                    false => ground.clone(),
                };
                figure.into_iter().map(paint).collect()
            }
            None if self.kind == "constant" => vec![self.scalar(cell, scope); rows * columns],
            None => (0..rows * columns).map(|_| self.scalar(cell, scope)).collect(),
        };
        match self.kind {
            "ascending" => cells.sort_by(Value::order),
            "descending" => cells.sort_by(|a, b| b.order(a)),
            _ => {}
        }
        let mut cells = cells.into_iter();
        let row = |_| {
            let mut row: Vec<Value> = cells.by_ref().take(columns).collect();
            if domain.part(0).sorted {
                row.sort_by(Value::order);
            }
            assemble(domain.part(0), row)
        };
        Value::List((0..rows).map(row).collect())
    }

    /// Gives the values a shape. They fill a search tree from left to right, and any other from the top.
    fn tree(&mut self, domain: &Domain, values: Vec<Value>) -> Value {
        let (mut tree, mut free) = (Tree::default(), std::collections::VecDeque::from([None]));
        let lean = self.random.below(3);
        for value in &values {
            let place = match self.kind {
                _ if domain.tree == Some(TreeKind::Complete) => 0,
                "balanced" => 0,
                // All left, all right, or a zigzag.
                "path" => free.len().saturating_sub(1 + if lean == 2 { self.random.below(2) } else { lean }),
                _ => self.random.below(free.len()),
            };
            let parent = if place == 0 { free.pop_front() } else { free.swap_remove_back(place) };
            let node = tree.add(parent.flatten(), value.int().unwrap_or(0));
            free.extend([Some((node, 0)), Some((node, 1))]);
        }
        if domain.tree == Some(TreeKind::Bst) {
            for (node, value) in tree.in_order().into_iter().zip(&values) {
                tree.nodes[node].value = value.int().unwrap_or(0);
            }
        }
        tree.level_order(tree.root())
    }

    /// The part of a range that values are drawn from: near 0, or at the anchor.
    fn window(&self, domain: &Domain, scope: &Scope, at_least: usize) -> (i64, i64) {
        let (low, high) = full_range(domain, scope);
        let (low, high) = (i128::from(low), i128::from(high));
        let width = (self.variety.max(at_least) as i128 - 1).min(high - low);
        let start = match self.anchor {
            Some(anchor) => low + ((high - low - width) as f64 * anchor) as i128,
            None => -width / 2,
        };
        let start = start.clamp(low, high - width);
        (start as i64, (start + width) as i64)
    }

    fn lone_scalar(&mut self, domain: &Domain, scope: &Scope, role: Role) -> Value {
        if !matches!(domain.kind, Type::Integer | Type::Long) || !domain.choices.is_empty() {
            return self.scalar(domain, scope);
        }
        let (low, high) = full_range(domain, scope);
        let within = |number: i64| number.clamp(low, high);
        let bounded_by_other = domain.range.as_ref().is_some_and(|range| !range.names().is_empty());
        Value::Int(match (self.scale, role, self.kind) {
            (Scale::Largest, Role::Size, _)
            | (Scale::Largest, Role::WholeInput, "extremes")
            | (Scale::Largest, _, "ascending") => high,
            (Scale::Largest, _, "descending") => low,
            (Scale::Exactly(size), Role::Size | Role::WholeInput, _) => within(size as i64),
            (Scale::Exactly(_), ..) if bounded_by_other => low.midpoint(high),
            (Scale::UpTo(size), ..) if role == Role::Size || (self.kind != "extremes" && self.random.chance(0.5)) => {
                self.random.between_long(within(-(size as i64)), within(size as i64))
            }
            _ => return self.scalar(domain, scope),
        })
    }

    fn scalar(&mut self, domain: &Domain, scope: &Scope) -> Value {
        if !domain.choices.is_empty() {
            let (all, count) = (domain.choices.len(), self.variety.min(domain.choices.len()));
            // A few values, such as the cells of a board, are always all in play.
            let count = if all <= 4 { all } else { count };
            let start = ((all - count) as f64 * self.anchor.unwrap_or(0.0)) as usize;
            let index = match self.kind {
                "extremes" if all > 4 => self.random.pick(&[0, 1, all - 2, all - 1]),
                _ => start + self.random.below(count),
            };
            return domain.choices[index].clone();
        }
        match domain.kind {
            Type::Boolean => Value::Bool(self.random.chance(0.5)),
            Type::Character => Value::Char(char::from(b'a' + self.random.below(self.variety.min(26)) as u8)),
            Type::Double => {
                let (low, high) =
                    domain.range.as_ref().map_or((-1000.0, 1000.0), |range| (range.0.real(scope), range.1.real(scope)));
                let reach = self.variety as f64;
                let (from, to) = ((-reach).min(high).max(low), reach.min(high).max(low));
                let drawn = from + (to / 2.0 - from / 2.0) * self.random.fraction() * 2.0;
                let rounded = if drawn.abs() < 1e9 { (drawn * 1e3).round() / 1e3 } else { drawn };
                Value::Float(if self.kind == "extremes" {
                    self.random.pick(&[low, high])
                } else {
                    rounded.min(high).max(low)
                })
            }
            _ if self.kind == "extremes" => {
                let (low, high) = full_range(domain, scope);
                let extremes = [low, low, low.saturating_add(1), -1, 0, 1, high.saturating_sub(1), high, high];
                Value::Int(self.random.pick(&extremes).clamp(low, high))
            }
            _ => {
                let (low, high) = self.window(domain, scope, 1);
                Value::Int(self.random.between_long(low, high))
            }
        }
    }
}

pub(super) fn full_range(domain: &Domain, scope: &Scope) -> (i64, i64) {
    let (low, high) = domain.range.as_ref().map_or(UNDECLARED_RANGE, |range| range.whole(scope));
    let fit =
        |number: i64| if domain.kind == Type::Long { number } else { number.clamp(i32::MIN.into(), i32::MAX.into()) };
    (fit(low), fit(high.max(low)))
}

/// A string from its characters, or a list from its items.
fn assemble(domain: &Domain, items: Vec<Value>) -> Value {
    match domain.kind {
        Type::String => Value::Text(
            items.iter().filter_map(|item| if let Value::Char(letter) = item { Some(*letter) } else { None }).collect(),
        ),
        _ => Value::List(items),
    }
}
