// expect: runtime-error
// Indexes a table of 100 copies by value, though the values start at 1.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let start = node?;
        Some(copy_of(&start, &mut vec![None; 100]))
    }
}

fn copy_of(node: &RefCell<Node>, copies: &mut [Option<Rc<RefCell<Node>>>]) -> Rc<RefCell<Node>> {
    let node = node.borrow();
    if let Some(copy) = &copies[node.val as usize] {
        return copy.clone();
    }
    let copy = Rc::new(RefCell::new(Node::new(node.val)));
    copies[node.val as usize] = Some(copy.clone());
    let neighbors = node.neighbors.iter().map(|neighbor| copy_of(neighbor, copies)).collect();
    copy.borrow_mut().neighbors = neighbors;
    copy
}
