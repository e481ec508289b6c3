// expect: wrong-answer
// Marks a node when it leaves the queue. One that was queued twice by then gets
// its neighbours twice.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let start = node?;
        let start_copy = without_neighbors(&start);
        let mut copies = HashMap::from([(start.borrow().val, start_copy.clone())]);
        let mut queue = VecDeque::from([(start, start_copy.clone())]);
        let mut done = HashSet::new();
        while let Some((original, copy)) = queue.pop_front() {
            done.insert(original.borrow().val);
            for neighbor in &original.borrow().neighbors {
                let neighbor_copy = copies.entry(neighbor.borrow().val).or_insert_with(|| without_neighbors(neighbor));
                copy.borrow_mut().neighbors.push(neighbor_copy.clone());
                if !done.contains(&neighbor.borrow().val) {
                    queue.push_back((neighbor.clone(), neighbor_copy.clone()));
                }
            }
        }
        Some(start_copy)
    }
}

fn without_neighbors(node: &RefCell<Node>) -> Rc<RefCell<Node>> {
    Rc::new(RefCell::new(Node::new(node.borrow().val)))
}
