// A stack holds the nodes whose left side is under way, so its top is always next.
// Time O(1) a call on average, extra space O(height).

use std::cell::RefCell;
use std::rc::Rc;

struct BSTIterator {
    ancestors: Vec<Rc<RefCell<TreeNode>>>,
}

impl BSTIterator {
    fn new(root: Option<Rc<RefCell<TreeNode>>>) -> Self {
        let mut iterator = Self { ancestors: Vec::new() };
        iterator.descend(root);
        iterator
    }

    fn next(&mut self) -> i32 {
        let node = self.ancestors.pop().unwrap();
        let node = node.borrow();
        self.descend(node.right.clone());
        node.val
    }

    fn has_next(&self) -> bool {
        !self.ancestors.is_empty()
    }

    fn descend(&mut self, top: Option<Rc<RefCell<TreeNode>>>) {
        self.ancestors.extend(std::iter::successors(top, |node| node.borrow().left.clone()));
    }
}
