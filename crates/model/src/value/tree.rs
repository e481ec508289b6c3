//! A binary tree as a flat table, so that no work on it needs recursion.

use super::Value;
use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub struct Node {
    pub value: i64,
    /// Left, then right.
    pub children: [Option<usize>; 2],
}

/// Node 0 is the root, and a parent comes before its children.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

/// Where a node hangs.
#[derive(Clone, Copy)]
pub enum Slot {
    Root,
    /// `side` is an index into the parent's `children`.
    Child {
        parent: usize,
        side: usize,
    },
}

impl Tree {
    pub fn from_level_order(items: &[Value]) -> Self {
        let mut tree = Self::default();
        for (position, item) in items.iter().enumerate() {
            let Some(value) = item.int() else { continue };
            // After the root, each node in turn has two positions for its children.
            let slot = match position {
                0 => Slot::Root,
                _ => Slot::Child { parent: (position - 1) / 2, side: (position - 1) % 2 },
            };
            tree.add(slot, value);
        }
        tree
    }

    /// Adds a leaf, and gives its index. A leaf whose parent does not exist hangs nowhere.
    pub fn add(&mut self, slot: Slot, value: i64) -> usize {
        let index = self.nodes.len();
        if let Slot::Child { parent, side } = slot
            && let Some(parent) = self.nodes.get_mut(parent)
        {
            parent.children[side] = Some(index);
        }
        self.nodes.push(Node { value, children: [None; 2] });
        index
    }

    pub fn root(&self) -> Option<usize> {
        if self.nodes.is_empty() { None } else { Some(0) }
    }

    /// The subtree under `top`, as LeetCode writes it.
    pub fn level_order(&self, top: Option<usize>) -> Value {
        let mut items = Vec::new();
        let mut queue = VecDeque::from([top]);
        while let Some(next) = queue.pop_front() {
            match next {
                Some(index) => {
                    let node = &self.nodes[index];
                    items.push(Value::Int(node.value));
                    queue.extend(node.children);
                }
                None => items.push(Value::Null),
            }
        }
        while items.last() == Some(&Value::Null) {
            items.pop();
        }
        Value::List(items)
    }

    /// The nodes' indices from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        let mut ancestors = Vec::new();
        let mut next = self.root();
        loop {
            while let Some(index) = next {
                ancestors.push(index);
                let [left, _] = self.nodes[index].children;
                next = left;
            }
            let Some(index) = ancestors.pop() else { return order };
            order.push(index);
            let [_, right] = self.nodes[index].children;
            next = right;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::value;

    #[test]
    fn a_gap_has_no_positions_for_children() {
        // 1 has only the right child 2, whose children are 3 and 4; 5 is the right child of 3.
        let written = value("[1,null,2,3,4,null,5]", "TreeNode");
        let tree = Tree::from_level_order(written.items());
        let left_to_right: Vec<i64> = tree.in_order().iter().map(|&node| tree.nodes[node].value).collect();
        assert_eq!(left_to_right, [1, 3, 5, 2, 4]);
        assert_eq!(tree.level_order(tree.root()), written);
        assert_eq!(tree.level_order(Some(2)).to_string(), "[3,null,5]");
    }
}
