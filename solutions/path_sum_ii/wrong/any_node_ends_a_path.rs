// expect: wrong-answer
// Reports a path that meets the target before a leaf.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn path_sum(root: Option<Rc<RefCell<TreeNode>>>, target_sum: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        search(&root, target_sum, &mut Vec::new(), &mut found);
        found
    }
}

fn search(tree: &Option<Rc<RefCell<TreeNode>>>, wanted: i32, path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    let remaining = wanted - node.val;
    path.push(node.val);
    if remaining == 0 {
        found.push(path.clone());
    }
    search(&node.left, remaining, path, found);
    search(&node.right, remaining, path, found);
    path.pop();
}
