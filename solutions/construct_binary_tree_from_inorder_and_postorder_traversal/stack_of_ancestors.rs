// Read both lists backwards. Each new node is the right child of the one before, unless inorder
// shows that some ancestors are finished on the right. Then it is the left child of the highest of
// those.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(mut inorder: Vec<i32>, mut postorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let root = Rc::new(RefCell::new(TreeNode::new(postorder.pop()?)));
        let mut ancestors = vec![root.clone()];
        while let Some(val) = postorder.pop() {
            let node = Rc::new(RefCell::new(TreeNode::new(val)));
            let mut finished = None;
            while let Some(ancestor) = ancestors.pop_if(|top| inorder.last() == Some(&top.borrow().val)) {
                inorder.pop();
                finished = Some(ancestor);
            }
            match finished {
                Some(parent) => parent.borrow_mut().left = Some(node.clone()),
                None => ancestors.last()?.borrow_mut().right = Some(node.clone()),
            }
            ancestors.push(node);
        }
        Some(root)
    }
}
