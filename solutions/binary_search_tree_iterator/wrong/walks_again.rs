// expect: time-limit
// Walks the whole tree anew for each call, which is O(n) where the goal is
// O(1).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct BSTIterator {
    root: Tree,
    given: usize,
}

impl BSTIterator {
    fn new(root: Tree) -> Self {
        Self { root, given: 0 }
    }

    fn next(&mut self) -> i32 {
        self.given += 1;
        self.values()[self.given - 1]
    }

    fn has_next(&self) -> bool {
        self.given < self.values().len()
    }

    fn values(&self) -> Vec<i32> {
        let mut values = Vec::new();
        walk(&self.root, &mut values);
        values
    }
}

fn walk(tree: &Tree, values: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    walk(&node.borrow().left, values);
    values.push(node.borrow().val);
    walk(&node.borrow().right, values);
}
