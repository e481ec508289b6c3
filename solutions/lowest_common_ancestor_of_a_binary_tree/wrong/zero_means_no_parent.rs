// expect: wrong-answer
// Takes a parent with the value 0 for the end of the climb.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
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
            std::iter::successors(start, |node| {
                parents.get(&node.borrow().val).filter(|parent| parent.borrow().val != 0).cloned()
            })
        };
        let above_p: HashSet<i32> = climb(p).map(|node| node.borrow().val).collect();
        climb(q).find(|node| above_p.contains(&node.borrow().val))
    }
}
