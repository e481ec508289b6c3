//! The shapes of a deep binary tree.

use crate::value::{Slot, Tree, Value};

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// Which way the longest path goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Spine {
    Left,
    Right,
    Zigzag,
    /// To the left, with a leaf on the right of each node.
    Comb,
}

pub const SPINES: [(&str, Spine); 4] =
    [("left-path", Spine::Left), ("right-path", Spine::Right), ("zigzag", Spine::Zigzag), ("comb", Spine::Comb)];

impl Spine {
    /// A tree of the values of `base`, which rise from left to right.
    pub fn tree(self, base: &Value) -> Value {
        let mut numbers: Vec<i64> = base.items().iter().filter_map(Value::int).collect();
        numbers.sort_unstable();
        let mut tree = Tree::default();
        for index in 0..numbers.len() {
            tree.add(self.slot(index), 0);
        }
        for (node, number) in tree.in_order().into_iter().zip(numbers) {
            tree.nodes[node].value = number;
        }
        tree.level_order(tree.root())
    }

    fn slot(self, node: usize) -> Slot {
        let Some(previous) = node.checked_sub(1) else { return Slot::Root };
        let (parent, side) = match self {
            Self::Left => (previous, LEFT),
            Self::Right => (previous, RIGHT),
            Self::Zigzag => (previous, node % 2),
            // The even nodes are the spine.
            Self::Comb => (previous / 2 * 2, node % 2),
        };
        Slot::Child { parent, side }
    }
}
