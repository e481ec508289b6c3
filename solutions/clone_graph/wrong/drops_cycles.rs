// expect: wrong-answer
// Copies only the edges that lead to a new node, which leaves a spanning tree.

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let start = node?;
        let start_copy = without_neighbors(&start);
        let mut seen = HashSet::from([start.borrow().val]);
        let mut queue = VecDeque::from([(start, start_copy.clone())]);
        while let Some((original, copy)) = queue.pop_front() {
            for neighbor in &original.borrow().neighbors {
                if seen.insert(neighbor.borrow().val) {
                    let fresh = without_neighbors(neighbor);
                    fresh.borrow_mut().neighbors.push(copy.clone());
                    copy.borrow_mut().neighbors.push(fresh.clone());
                    queue.push_back((neighbor.clone(), fresh));
                }
            }
        }
        Some(start_copy)
    }
}

fn without_neighbors(node: &RefCell<Node>) -> Rc<RefCell<Node>> {
    Rc::new(RefCell::new(Node::new(node.borrow().val)))
}
