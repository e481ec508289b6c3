// expect: wrong-answer
// Looks for the least value above the last one, starting from 0, which a node
// may hold.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct BSTIterator {
    root: Tree,
    last_given: i32,
}

impl BSTIterator {
    fn new(root: Tree) -> Self {
        Self { root, last_given: 0 }
    }

    fn next(&mut self) -> i32 {
        self.last_given = self.successor().unwrap_or(-1);
        self.last_given
    }

    fn has_next(&self) -> bool {
        self.successor().is_some()
    }

    fn successor(&self) -> Option<i32> {
        let mut least_above = None;
        let mut current = self.root.clone();
        while let Some(node) = current {
            let node = node.borrow();
            if node.val > self.last_given {
                least_above = Some(node.val);
                current = node.left.clone();
            } else {
                current = node.right.clone();
            }
        }
        least_above
    }
}
