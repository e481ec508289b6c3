// expect: wrong-answer
// Climbs from both nodes at the same pace, although their depths may differ.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn lowest_common_ancestor(
        root: Option<Rc<RefCell<TreeNode>>>,
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let mut parents = HashMap::new();
        let mut pending = Vec::from_iter(root);
        while let Some(parent) = pending.pop() {
            let node = parent.borrow();
            for child in node.left.iter().chain(&node.right) {
                parents.insert(child.borrow().val, parent.clone());
                pending.push(child.clone());
            }
        }
        let climb = |start: Option<Rc<RefCell<TreeNode>>>| {
            std::iter::successors(start, |node| parents.get(&node.borrow().val).cloned())
        };
        climb(p.clone())
            .zip(climb(q))
            .find(|(first, second)| Rc::ptr_eq(first, second))
            .map(|pair| pair.0)
            .or(climb(p).nth(1))
    }
}
