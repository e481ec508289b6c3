// Copy each node when it is first met, and remember the copy before going deeper,
// so that a cycle finds it.
// Time O(nodes + edges), extra space O(nodes).

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Handle = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Handle>) -> Option<Handle> {
        Some(copy_of(&node?.borrow(), &mut HashMap::new()))
    }
}

fn copy_of(node: &Node, copies: &mut HashMap<i32, Handle>) -> Handle {
    if let Some(copy) = copies.get(&node.val) {
        return copy.clone();
    }
    let copy = Rc::new(RefCell::new(Node::new(node.val)));
    copies.insert(node.val, copy.clone());
    for neighbor in &node.neighbors {
        let neighbor_copy = copy_of(&neighbor.borrow(), copies);
        copy.borrow_mut().neighbors.push(neighbor_copy);
    }
    copy
}
