//! Simplifies a failing input until nothing can be dropped and no value made plainer.
//!
//! Shrinking is a series of edits, tried from the boldest to the finest. An edit
//! is kept if the input stays legal and still fails, which the caller decides.

use super::generate::full_range;
use crate::problem::{Constraints, Domain, Scope};
use crate::value::{Tree, Type, Value};
use std::ops::{ControlFlow, Range};

/// Breaks when there is no time left.
type Test<'a> = dyn FnMut(&[Value]) -> ControlFlow<(), bool> + 'a;

struct Shrinker<'a, 't> {
    constraints: &'a Constraints,
    best: Vec<Value>,
    test: &'a mut Test<'t>,
    improvements: usize,
}

/// `still_fails` sees only inputs that meet the constraints.
pub fn shrink(constraints: &Constraints, input: Vec<Value>, still_fails: &mut Test) -> Vec<Value> {
    let mut shrinker = Shrinker { constraints, best: input, test: still_fails, improvements: 0 };
    _ = shrinker.until_stuck();
    shrinker.best
}

fn at<'v>(input: &'v [Value], path: &[usize]) -> Option<&'v Value> {
    path[1..].iter().try_fold(input.get(path[0])?, |value, &index| value.items().get(index))
}

fn set(input: &mut [Value], path: &[usize], new: Value) {
    match (input.get_mut(path[0]), &path[1..]) {
        (Some(value), []) => *value = new,
        (Some(Value::List(items)), rest) => set(items, rest, new),
        _ => {}
    }
}

/// The items of a list or the characters of a string, gaps included.
fn count(value: &Value) -> usize {
    value.text().map_or(value.items().len(), |text| text.chars().count())
}

fn without(value: &Value, cut: &Range<usize>) -> Value {
    let kept = |index: &usize| !cut.contains(index);
    match value {
        Value::Text(text) => {
            Value::Text(text.chars().zip(0..).filter(|(_, index)| kept(index)).map(|(letter, _)| letter).collect())
        }
        _ => Value::List(
            value.items().iter().zip(0..).filter(|(_, index)| kept(index)).map(|(item, _)| item.clone()).collect(),
        ),
    }
}

fn without_columns(board: &Value, cut: &Range<usize>) -> Value {
    Value::List(board.items().iter().map(|row| without(row, cut)).collect())
}

fn replaced(value: &Value, old: &Value, new: &Value) -> Value {
    match (value, old, new) {
        _ if value == old => new.clone(),
        (Value::Text(text), Value::Char(old), Value::Char(new)) => Value::Text(text.replace(*old, &new.to_string())),
        (Value::List(items), ..) => Value::List(items.iter().map(|item| replaced(item, old, new)).collect()),
        _ => value.clone(),
    }
}

impl<'a> Shrinker<'a, '_> {
    fn until_stuck(&mut self) -> ControlFlow<()> {
        loop {
            let before = self.improvements;
            if self.constraints.is_design {
                self.cut(|input| input.len() - 1, |input, cut| drop(input.drain(cut.start + 1..cut.end + 1)))?;
            }
            self.cut_in_step()?;
            for (path, domain) in self.roots() {
                self.drop_parts(path, domain)?;
            }
            // Values are slower to simplify, so they wait until nothing can be dropped.
            if self.improvements == before {
                for (path, domain) in self.roots() {
                    self.simplify(path, domain)?;
                }
            }
            if self.improvements == before {
                return ControlFlow::Continue(());
            }
        }
    }

    /// Where each argument is, and its domain.
    fn roots(&self) -> Vec<(Vec<usize>, &'a Domain)> {
        let constraints = self.constraints;
        if !constraints.is_design {
            return constraints.groups[0]
                .params
                .iter()
                .enumerate()
                .map(|(index, (_, domain))| (vec![index], domain))
                .collect();
        }
        let groups = self.best.iter().enumerate().filter_map(|(index, call)| Some((index, constraints.call(call)?.0)));
        groups
            .flat_map(|(call, group)| {
                group.params.iter().enumerate().map(move |(index, (_, domain))| (vec![call, index + 1], domain))
            })
            .collect()
    }

    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<Value>)) -> ControlFlow<(), bool> {
        let mut candidate = self.best.clone();
        edit(&mut candidate);
        self.fit_numbers(&mut candidate);
        let better =
            candidate != self.best && self.constraints.violation(&candidate).is_none() && (self.test)(&candidate)?;
        if better {
            self.best = candidate;
            self.improvements += 1;
        }
        ControlFlow::Continue(better)
    }

    fn attempt_value(&mut self, path: &[usize], value: Value) -> ControlFlow<(), bool> {
        self.attempt(|input| set(input, path, value))
    }

    /// Pulls a number such as `k <= nums.length` back into its range after a list has shrunk.
    fn fit_numbers(&self, input: &mut [Value]) {
        let group = &self.constraints.groups[0];
        for &index in group.order.iter().filter(|_| !self.constraints.is_design) {
            let domain = &group.params[index].1;
            if let (Value::Int(number), false) = (&input[index], domain.names().is_empty()) {
                let (low, high) = full_range(domain, &self.constraints.scope(input));
                input[index] = Value::Int(*number.clamp(&low, &high));
            }
        }
    }

    /// Tries to remove ever shorter runs of a sequence whose length `length` tells.
    fn cut(
        &mut self,
        length: impl Fn(&[Value]) -> usize,
        remove: impl Fn(&mut Vec<Value>, &Range<usize>),
    ) -> ControlFlow<()> {
        let mut run = length(&self.best);
        while run > 0 {
            let mut end = length(&self.best);
            while end > 0 {
                let cut = end.saturating_sub(run)..end;
                self.attempt(|input| remove(input, &cut))?;
                // Short runs overlap, so that a pair such as `()` is found wherever it starts.
                end = if run == 2 { end - 1 } else { cut.start }.min(length(&self.best));
            }
            run = if run == 3 { 2 } else { run / 2 };
        }
        ControlFlow::Continue(())
    }

    /// Removes the same items, rows or columns from all parameters of one length, and lowers a number that equals it.
    fn cut_in_step(&mut self) -> ControlFlow<()> {
        let roots = if self.constraints.is_design { Vec::new() } else { self.roots() };
        let lists: Vec<usize> = roots
            .iter()
            .filter(|(_, domain)| !domain.parts.is_empty() && domain.kind != Type::TreeNode)
            .map(|(path, _)| path[0])
            .collect();
        for &leader in &lists {
            let alike: Vec<usize> =
                lists.iter().copied().filter(|&other| count(&self.best[other]) == count(&self.best[leader])).collect();
            if alike.len() < 2 || alike[0] != leader {
                continue;
            }
            let each = |input: &mut Vec<Value>, edit: &dyn Fn(&Value) -> Value| {
                alike.iter().for_each(|&index| input[index] = edit(&input[index]))
            };
            self.cut(|input| count(&input[leader]), |input, cut| each(input, &|list| without(list, cut)))?;
            if alike.iter().all(|&index| roots[index].1.rectangle) {
                let columns = |input: &[Value]| input[leader].items().first().map_or(0, count);
                self.cut(columns, |input, cut| each(input, &|board| without_columns(board, cut)))?;
                self.cut(columns, |input, cut| each(input, &|board| without_columns(&without(board, cut), cut)))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn drop_parts(&mut self, path: Vec<usize>, domain: &Domain) -> ControlFlow<()> {
        if domain.kind == Type::TreeNode {
            return self.prune(&path);
        }
        if domain.parts.is_empty() || !domain.choices.is_empty() {
            return ControlFlow::Continue(());
        }
        let length = |input: &[Value]| at(input, &path).map_or(0, count);
        let edit = |input: &mut Vec<Value>, change: &dyn Fn(&Value) -> Value| {
            let changed = at(input, &path).map_or(Value::Null, change);
            set(input, &path, changed);
        };
        if domain.square {
            self.cut(length, |input, cut| edit(input, &|board| without_columns(&without(board, cut), cut)))?;
            let mirrored = |board: &Value, cut: &Range<usize>| count(board) - cut.end..count(board) - cut.start;
            return self.cut(length, |input, cut| {
                edit(input, &|board| without_columns(&without(board, cut), &mirrored(board, cut)))
            });
        }
        if !domain.tuple {
            self.cut(length, |input, cut| edit(input, &|list| without(list, cut)))?;
        }
        if domain.rectangle {
            let columns = |input: &[Value]| at(input, &path).and_then(|board| board.items().first()).map_or(0, count);
            return self.cut(columns, |input, cut| edit(input, &|board| without_columns(board, cut)));
        }
        for index in 0..at(&self.best, &path).map_or(0, |list| list.items().len()) {
            self.drop_parts([&path[..], &[index]].concat(), domain.part(index))?;
        }
        ControlFlow::Continue(())
    }

    /// Replaces subtrees by nothing, or by one of their descendants.
    fn prune(&mut self, path: &[usize]) -> ControlFlow<()> {
        let mut node = 0;
        loop {
            let tree = Tree::from_level_order(at(&self.best, path).map_or(&[], Value::items));
            let Some(children) = tree.nodes.get(node).map(|node| node.children) else {
                return ControlFlow::Continue(());
            };
            // Halfway down the longest path, so that a chain shrinks quickly.
            let middle = Some(node + (tree.nodes.len() - node) / 2).filter(|_| children.contains(&None) && node == 0);
            let mut improved = false;
            for heir in [None].into_iter().chain([middle, children[0], children[1]].into_iter().filter(Option::is_some))
            {
                let mut smaller = tree.clone();
                smaller
                    .nodes
                    .iter_mut()
                    .flat_map(|parent| &mut parent.children)
                    .filter(|child| **child == Some(node))
                    .for_each(|child| *child = heir);
                improved = improved
                    || self.attempt_value(path, smaller.level_order(if node == 0 { heir } else { Some(0) }))?;
            }
            node += usize::from(!improved);
        }
    }

    fn simplify(&mut self, path: Vec<usize>, domain: &Domain) -> ControlFlow<()> {
        match at(&self.best, &path).cloned() {
            Some(Value::List(items)) => {
                self.level_runs(&path, domain)?;
                (0..items.len()).try_for_each(|index| self.simplify([&path[..], &[index]].concat(), domain.part(index)))
            }
            Some(Value::Text(text)) if domain.choices.is_empty() => (0..text.chars().count()).try_for_each(|index| {
                let mut letters: Vec<char> =
                    at(&self.best, &path).and_then(Value::text).unwrap_or_default().chars().collect();
                let old = Value::Char(letters[index]);
                self.try_plainer(&old, domain.part(0), |new| {
                    if let Value::Char(new) = new {
                        letters[index] = *new;
                    }
                    (path.clone(), Value::Text(letters.iter().collect()))
                })
            }),
            Some(Value::Null) | None => ControlFlow::Continue(()),
            Some(old) => self.try_plainer(&old, domain, |new| (path.clone(), new.clone())),
        }
    }

    /// Sets whole runs of a long list to the plainest value, which saves trying them one by one.
    fn level_runs(&mut self, path: &[usize], domain: &Domain) -> ControlFlow<()> {
        let length = at(&self.best, path).map_or(0, count);
        let plainest = plainest(domain.part(0), &self.constraints.scope(&self.best));
        let Some(plainest) = plainest.filter(|_| !domain.tuple && !domain.distinct && domain.kind != Type::TreeNode)
        else {
            return ControlFlow::Continue(());
        };
        for run in std::iter::successors(Some(length), |run| Some(run / 2)).take_while(|&run| run >= 4) {
            for start in (0..length).step_by(run) {
                self.attempt(|input| {
                    (start..length.min(start + run))
                        .for_each(|index| set(input, &[path, &[index]].concat(), plainest.clone()))
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Tries plainer values in one place, which `place` gives, and then everywhere that `old` stands.
    fn try_plainer(
        &mut self,
        old: &Value,
        domain: &Domain,
        mut place: impl FnMut(&Value) -> (Vec<usize>, Value),
    ) -> ControlFlow<()> {
        for new in plainer(old, domain, &self.constraints.scope(&self.best)) {
            let (path, value) = place(&new);
            // Changing all at once keeps equal values equal. Design calls hold names, which must stay.
            let everywhere = !matches!(old, Value::Text(_))
                && domain.choices.len() != 2
                && !(self.constraints.is_design && matches!(old, Value::Char(_)));
            let all = |input: &mut Vec<Value>| input.iter_mut().for_each(|value| *value = replaced(value, old, &new));
            if self.attempt_value(&path, value)? || (everywhere && self.attempt(all)?) {
                break;
            }
        }
        ControlFlow::Continue(())
    }
}

fn plainest(domain: &Domain, scope: &Scope) -> Option<Value> {
    let (low, high) = full_range(domain, scope);
    let zero = matches!(domain.kind, Type::Integer | Type::Long).then(|| Value::Int(0.clamp(low, high)));
    domain.choices.first().cloned().or(zero)
}

/// Values that are plainer than `value`, the plainest first.
fn plainer(value: &Value, domain: &Domain, scope: &Scope) -> Vec<Value> {
    if !domain.choices.is_empty() {
        return domain.choices.iter().take_while(|choice| *choice != value).take(4).cloned().collect();
    }
    match *value {
        Value::Int(number) => {
            let goal = plainest(domain, scope).and_then(|goal| goal.int()).unwrap_or(0);
            let distance = i128::from(number) - i128::from(goal);
            let near = [0, 1, -1, 2, 3].into_iter().filter(|near: &i128| near.abs() < distance.abs());
            let closer = std::iter::successors(Some(distance / 2), |step| Some(step / 2))
                .take_while(|step| *step != 0)
                .map(|step| distance - step);
            near.chain(closer).map(|offset| Value::Int((i128::from(goal) + offset) as i64)).collect()
        }
        Value::Float(number) => {
            let rounder = [0.0, 1.0, (number / 2.0).trunc(), number.trunc(), (number * 10.0).trunc() / 10.0];
            rounder.into_iter().filter(|plain| plain.abs() < number.abs()).map(Value::Float).collect()
        }
        Value::Char(letter) => ('a'..'d').take_while(|plain| *plain != letter).map(Value::Char).collect(),
        Value::Bool(true) => vec![Value::Bool(false)],
        _ => Vec::new(),
    }
}
