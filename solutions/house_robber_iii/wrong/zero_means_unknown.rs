// expect: time-limit
// Takes a remembered 0 for a missing result, so a subtree without money is solved over and over.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn rob(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        root.as_ref().map_or(0, |node| Self::best(node, &mut HashMap::new()))
    }

    fn best(house: &Rc<RefCell<TreeNode>>, known: &mut HashMap<*const RefCell<TreeNode>, i32>) -> i32 {
        if let Some(&total) = known.get(&Rc::as_ptr(house)).filter(|&&total| total > 0) {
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
        known.insert(Rc::as_ptr(house), taken.max(skipped));
        taken.max(skipped)
    }
}
