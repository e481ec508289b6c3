// Rotate the tree to the right until its root has no left child. The root is
// then the least node, and its right subtree is all that remains. A rotation
// brings a node onto the right edge for good, so there are fewer than n. This
// uses up the tree, and needs no stack.
// Time O(1) a call on average, space O(1).

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct BSTIterator {
    rest: Tree,
}

impl BSTIterator {
    fn new(root: Tree) -> Self {
        Self { rest: root }
    }

    fn next(&mut self) -> i32 {
        let mut root = self.rest.take().unwrap();
        loop {
            let Some(left) = root.borrow_mut().left.take() else { break };
            root.borrow_mut().left = left.borrow_mut().right.take();
            left.borrow_mut().right = Some(root);
            root = left;
        }
        self.rest = root.borrow_mut().right.take();
        root.borrow().val
    }

    fn has_next(&self) -> bool {
        self.rest.is_some()
    }
}
