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

impl Tree {
    pub fn from_level_order(items: &[Value]) -> Self {
        let mut tree = Self::default();
        for (place, item) in items.iter().enumerate() {
            let parent = place.checked_sub(1).map(|place| (place / 2, place % 2));
            if let Some(value) = item.int() {
                tree.add(parent, value);
            }
        }
        tree
    }

    /// Adds a leaf on one side of a parent, and gives its index.
    pub fn add(&mut self, parent: Option<(usize, usize)>, value: i64) -> usize {
        let index = self.nodes.len();
        if let Some((parent, side)) = parent.filter(|&(parent, _)| parent < index) {
            self.nodes[parent].children[side] = Some(index);
        }
        self.nodes.push(Node { value, children: [None; 2] });
        index
    }

    pub fn root(&self) -> Option<usize> {
        (!self.nodes.is_empty()).then_some(0)
    }

    /// The subtree under `top`, as LeetCode writes it.
    pub fn level_order(&self, top: Option<usize>) -> Value {
        let mut items = Vec::new();
        let mut waiting = VecDeque::from([top]);
        while let Some(place) = waiting.pop_front() {
            let node = place.map(|index| &self.nodes[index]);
            items.push(node.map_or(Value::Null, |node| Value::Int(node.value)));
            waiting.extend(node.iter().flat_map(|node| node.children));
        }
        while items.last() == Some(&Value::Null) {
            items.pop();
        }
        Value::List(items)
    }

    /// The nodes' indices from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let (mut order, mut above, mut place) = (Vec::new(), Vec::new(), self.root());
        loop {
            while let Some(index) = place {
                above.push(index);
                place = self.nodes[index].children[0];
            }
            let Some(index) = above.pop() else { return order };
            order.push(index);
            place = self.nodes[index].children[1];
        }
    }
}
