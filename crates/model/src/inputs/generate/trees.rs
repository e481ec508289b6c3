//! The shapes of binary trees.

use super::{Generator, Kind};
use crate::problem::Domain;
use crate::problem::file::TreeKind;
use crate::value::{Slot, Tree, Value};
use std::collections::VecDeque;

/// Which way a tree that is one path goes at each node.
#[derive(Clone, Copy)]
enum Turn {
    Right,
    Left,
    Either,
}

impl Generator<'_> {
    /// Gives the values a shape. They fill a search tree from left to right, and any other from the top.
    pub(super) fn tree(&mut self, domain: &Domain, values: &[Value]) -> Value {
        let numbers = values.iter().filter_map(Value::int);
        let turn = self.random.pick(&[Turn::Right, Turn::Left, Turn::Either]);
        let mut tree = Tree::default();
        let mut free_slots = VecDeque::from([Slot::Root]);
        for number in numbers.clone() {
            let slot = match self.choose_slot(domain, free_slots.len(), turn) {
                0 => free_slots.pop_front(),
                index => free_slots.swap_remove_back(index),
            };
            let parent = tree.add(slot.expect("a tree always has a free slot"), number);
            free_slots.extend([Slot::Child { parent, side: 0 }, Slot::Child { parent, side: 1 }]);
        }
        if domain.tree == Some(TreeKind::Bst) {
            for (node, number) in tree.in_order().into_iter().zip(numbers) {
                tree.nodes[node].value = number;
            }
        }
        tree.level_order(tree.root())
    }

    /// An index into the free slots. To keep taking the first fills the tree level by level, and the last two are
    /// the left and the right of the newest node.
    fn choose_slot(&mut self, domain: &Domain, free_slots: usize, turn: Turn) -> usize {
        if domain.tree == Some(TreeKind::Complete) || self.kind == Kind::Balanced {
            return 0;
        }
        if self.kind != Kind::Path {
            return self.random.below(free_slots);
        }
        let from_the_end = match turn {
            Turn::Right => 1,
            Turn::Left => 2,
            Turn::Either => 1 + self.random.below(2),
        };
        free_slots.saturating_sub(from_the_end)
    }

    /// The value of any node. An empty tree has none, which makes the draft illegal.
    pub(super) fn node_of(&mut self, tree: &Value) -> Value {
        let numbers: Vec<i64> = tree.items().iter().filter_map(Value::int).collect();
        if numbers.is_empty() {
            return Value::Int(0);
        }
        Value::Int(self.random.pick(&numbers))
    }
}
