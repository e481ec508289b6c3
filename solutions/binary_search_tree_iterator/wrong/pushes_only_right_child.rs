// expect: wrong-answer
// Pushes a right child, but not the nodes to the left of it.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct BSTIterator {
    stack: Vec<Rc<RefCell<TreeNode>>>,
}

impl BSTIterator {
    fn new(root: Tree) -> Self {
        Self { stack: left_edge(root).collect() }
    }

    fn next(&mut self) -> i32 {
        let Some(node) = self.stack.pop() else { return -1 };
        self.stack.extend(node.borrow().right.clone());
        node.borrow().val
    }

    fn has_next(&self) -> bool {
        !self.stack.is_empty()
    }
}

fn left_edge(tree: Tree) -> impl Iterator<Item = Rc<RefCell<TreeNode>>> {
    std::iter::successors(tree, |node| node.borrow().left.clone())
}
