// Copy a node, without its neighbours, when it is first seen, and queue it.
// When its turn comes, give the copy its neighbours. The values are distinct,
// so they can be the keys of the map.
// Time O(nodes + edges), space O(nodes) besides the copy.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let start = node?;
        let start_copy = without_neighbors(&start);
        let mut copies = HashMap::from([(start.borrow().val, start_copy.clone())]);
        let mut queue = VecDeque::from([(start, start_copy.clone())]);
        while let Some((original, copy)) = queue.pop_front() {
            for neighbor in &original.borrow().neighbors {
                let neighbor_copy = copies.entry(neighbor.borrow().val).or_insert_with(|| {
                    let fresh = without_neighbors(neighbor);
                    queue.push_back((neighbor.clone(), fresh.clone()));
                    fresh
                });
                copy.borrow_mut().neighbors.push(neighbor_copy.clone());
            }
        }
        Some(start_copy)
    }
}

fn without_neighbors(node: &RefCell<Node>) -> Rc<RefCell<Node>> {
    Rc::new(RefCell::new(Node::new(node.borrow().val)))
}
