// expect: runtime-error
// Marks values in a table of 500 places, although they run from 0 to 500.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn distance_k(root: Option<Rc<RefCell<TreeNode>>>, target: Option<Rc<RefCell<TreeNode>>>, k: i32) -> Vec<i32> {
        let mut parents = HashMap::new();
        let mut pending = Vec::from_iter(root);
        while let Some(parent) = pending.pop() {
            let node = parent.borrow();
            for child in node.left.iter().chain(&node.right) {
                parents.insert(child.borrow().val, parent.clone());
                pending.push(child.clone());
            }
        }
        let mut ring = Vec::from_iter(target);
        let mut seen = [false; 500];
        seen[ring[0].borrow().val as usize] = true;
        for _ in 0..k {
            if ring.is_empty() {
                break;
            }
            for node in std::mem::take(&mut ring) {
                let node = node.borrow();
                let neighbours = node.left.iter().chain(&node.right).chain(parents.get(&node.val));
                ring.extend(
                    neighbours.filter(|next| !std::mem::replace(&mut seen[next.borrow().val as usize], true)).cloned(),
                );
            }
        }
        ring.iter().map(|node| node.borrow().val).collect()
    }
}
