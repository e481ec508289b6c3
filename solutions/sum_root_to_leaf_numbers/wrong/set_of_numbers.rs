// expect: wrong-answer
// Collects the numbers in a set, so that equal ones count once.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

impl Solution {
    pub fn sum_numbers(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut numbers = HashSet::new();
        collect(&root, 0, &mut numbers);
        numbers.into_iter().sum()
    }
}

fn collect(tree: &Option<Rc<RefCell<TreeNode>>>, above: i32, numbers: &mut HashSet<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    let number = 10 * above + node.val;
    if node.left.is_none() && node.right.is_none() {
        numbers.insert(number);
    }
    collect(&node.left, number, numbers);
    collect(&node.right, number, numbers);
}
