// expect: wrong-answer
// Remembers results under a node's value, which other nodes may share.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn rob(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        root.as_ref().map_or(0, |node| Self::best(node, &mut HashMap::new()))
    }

    fn best(house: &Rc<RefCell<TreeNode>>, known: &mut HashMap<i32, i32>) -> i32 {
        if let Some(&total) = known.get(&house.borrow().val) {
            return total;
        }
        let node = house.borrow();
        let (mut taken, mut skipped) = (node.val, 0);
        for child in node.left.iter().chain(&node.right) {
            skipped += Self::best(child, known);
            let child = child.borrow();
            for grandchild in child.left.iter().chain(&child.right) {
                taken += Self::best(grandchild, known);
            }
        }
        known.insert(house.borrow().val, taken.max(skipped));
        taken.max(skipped)
    }
}
