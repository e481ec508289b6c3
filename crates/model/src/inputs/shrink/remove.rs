//! Makes an input shorter, by removing calls, items, rows, columns and subtrees.

use super::Shrinker;
use super::edits::{
    self, child_path, column_count, item_count, with_subtree_replaced, without_columns, without_items,
    without_rows_and_columns, without_rows_and_mirrored_columns,
};
use crate::inputs::structures::without_nodes;
use crate::problem::Domain;
use crate::value::{Linked, Tree, Type, Value};
use std::ops::{ControlFlow, Range};

impl Shrinker<'_, '_> {
    pub(super) fn remove_parts(&mut self) -> ControlFlow<()> {
        if self.constraints.is_design {
            self.remove_calls()?;
        } else {
            self.remove_from_parallel_lists()?;
        }
        for argument in self.arguments() {
            self.remove_within(&argument.path, argument.domain)?;
        }
        ControlFlow::Continue(())
    }

    /// The first call is the constructor's, and stays.
    fn remove_calls(&mut self) -> ControlFlow<()> {
        self.remove_runs(
            |calls| calls.len() - 1,
            |calls, run| {
                calls.drain(run.start + 1..run.end + 1);
            },
        )
    }

    /// Parameters of one length often belong together, so this removes the same items, rows or columns from all.
    fn remove_from_parallel_lists(&mut self) -> ControlFlow<()> {
        let mut lists = self.arguments();
        lists.retain(|argument| {
            !argument.domain.is_scalar() && argument.domain.kind != Type::TreeNode && !argument.domain.is_structure()
        });
        for list in &lists {
            let length = self.item_count_at(&list.path);
            let mut paths = Vec::new();
            let mut are_boards = true;
            for other in &lists {
                if self.item_count_at(&other.path) == length {
                    paths.push(other.path.as_slice());
                    are_boards &= other.domain.rectangle;
                }
            }
            let is_first_of_several = paths.len() > 1 && paths[0] == list.path;
            if !is_first_of_several {
                continue;
            }
            self.remove_runs_at(&paths, item_count, without_items)?;
            if are_boards {
                self.remove_runs_at(&paths, column_count, without_columns)?;
                self.remove_runs_at(&paths, column_count, without_rows_and_columns)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn remove_within(&mut self, path: &[usize], domain: &Domain) -> ControlFlow<()> {
        if domain.kind == Type::TreeNode {
            return self.prune_tree(path);
        }
        if let Type::Linked(linked) = domain.kind {
            return self.remove_nodes(path, linked);
        }
        if domain.is_structure() {
            return self.remove_nested(path);
        }
        if domain.is_scalar() || domain.has_choices() {
            return ControlFlow::Continue(());
        }
        if domain.square {
            self.remove_runs_at(&[path], item_count, without_rows_and_columns)?;
            return self.remove_runs_at(&[path], item_count, without_rows_and_mirrored_columns);
        }
        if !domain.tuple {
            self.remove_runs_at(&[path], item_count, without_items)?;
        }
        if domain.rectangle {
            return self.remove_runs_at(&[path], column_count, without_columns);
        }
        for index in 0..self.item_count_at(path) {
            self.remove_within(&child_path(path, index), domain.part(index))?;
        }
        ControlFlow::Continue(())
    }

    fn remove_nodes(&mut self, path: &[usize], linked: Linked) -> ControlFlow<()> {
        self.remove_runs(
            |input| edits::get(input, path).map_or(0, Value::length),
            |input, run| {
                if let Some(smaller) = edits::get(input, path).and_then(|value| without_nodes(linked, value, run)) {
                    edits::set(input, path, smaller);
                }
            },
        )
    }

    /// Removes items at every depth of a nested list, and the brackets around a lone item.
    fn remove_nested(&mut self, path: &[usize]) -> ControlFlow<()> {
        self.remove_runs_at(&[path], item_count, without_items)?;
        for index in 0..self.item_count_at(path) {
            let item_path = child_path(path, index);
            self.remove_nested(&item_path)?;
            if let Some([only]) = edits::get(&self.best, &item_path).map(Value::items) {
                self.try_value(&item_path, only.clone())?;
            }
        }
        ControlFlow::Continue(())
    }

    fn item_count_at(&self, path: &[usize]) -> usize {
        edits::get(&self.best, path).map_or(0, item_count)
    }

    /// Removes the same runs from the values at all of `paths`. `count` is taken of the first of them.
    fn remove_runs_at(
        &mut self,
        paths: &[&[usize]],
        count: fn(&Value) -> usize,
        without: fn(&Value, &Range<usize>) -> Value,
    ) -> ControlFlow<()> {
        let length = |input: &[Value]| edits::get(input, paths[0]).map_or(0, count);
        let remove = |input: &mut Vec<Value>, run: &Range<usize>| {
            for path in paths {
                let Some(value) = edits::get(input, path) else { continue };
                let shorter = without(value, run);
                edits::set(input, path, shorter);
            }
        };
        self.remove_runs(length, remove)
    }

    /// Tries to remove ever shorter runs of a sequence, working from its end.
    fn remove_runs(
        &mut self,
        length: impl Fn(&[Value]) -> usize,
        remove: impl Fn(&mut Vec<Value>, &Range<usize>),
    ) -> ControlFlow<()> {
        let mut run_length = length(&self.best);
        while run_length > 0 {
            let mut end = length(&self.best);
            while end > 0 {
                let run = end.saturating_sub(run_length)..end;
                self.try_edit(|input| remove(input, &run))?;
                // Runs of two overlap, so that a pair such as `()` is found wherever it starts.
                let next_end = if run_length == 2 { end - 1 } else { run.start };
                end = next_end.min(length(&self.best));
            }
            // Halving three would skip the pairs.
            run_length = if run_length == 3 { 2 } else { run_length / 2 };
        }
        ControlFlow::Continue(())
    }

    fn prune_tree(&mut self, path: &[usize]) -> ControlFlow<()> {
        let mut node = 0;
        while let Some(level_order) = edits::get(&self.best, path) {
            let tree = Tree::from_level_order(level_order.items());
            if node >= tree.nodes.len() {
                break;
            }
            // After a success, this index belongs to a node that has not been tried.
            let is_pruned = self.prune_node(path, &tree, node)?;
            if !is_pruned {
                node += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Tries to replace one subtree by nothing, and then by one of its own subtrees.
    fn prune_node(&mut self, path: &[usize], tree: &Tree, node: usize) -> ControlFlow<(), bool> {
        let children = tree.nodes[node].children;
        let mut replacements = vec![None];
        // A root with one child may head a chain, which shrinks quickly if its upper half goes at once.
        if Some(node) == tree.root() && children.contains(&None) {
            replacements.push(Some(tree.nodes.len() / 2));
        }
        replacements.extend(children.into_iter().filter(Option::is_some));

        for replacement in replacements {
            if self.try_value(path, with_subtree_replaced(tree, node, replacement))? {
                return ControlFlow::Continue(true);
            }
        }
        ControlFlow::Continue(false)
    }
}
