// expect: wrong-answer
// Tells by its value whether a child has been visited, though values may
// repeat.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

impl Solution {
    pub fn preorder(root: Option<Rc<RefCell<Node>>>) -> Vec<i32> {
        let mut values = Vec::from_iter(root.as_ref().map(|root| root.borrow().val));
        let mut visited: HashSet<i32> = values.iter().copied().collect();
        let mut path = Vec::from_iter(root);
        while let Some(node) = path.last() {
            let unvisited = node.borrow().children.iter().find(|child| visited.insert(child.borrow().val)).cloned();
            if let Some(child) = unvisited {
                values.push(child.borrow().val);
                path.push(child);
            } else {
                path.pop();
            }
        }
        values
    }
}
