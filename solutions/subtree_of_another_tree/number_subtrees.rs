// Give each distinct subtree a number, looked up by its value and its
// children's numbers. If subRoot needs no new number, it occurs in root.
// Time O(n), extra space O(n), for n nodes in both trees.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn is_subtree(root: Option<Rc<RefCell<TreeNode>>>, sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let mut numbers = HashMap::new();
        Self::number(&root, &mut numbers);
        let known = numbers.len();
        Self::number(&sub_root, &mut numbers) <= known
    }

    fn number(tree: &Option<Rc<RefCell<TreeNode>>>, numbers: &mut HashMap<(i32, usize, usize), usize>) -> usize {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let key = (node.val, Self::number(&node.left, numbers), Self::number(&node.right, numbers));
        let unused = numbers.len() + 1;
        *numbers.entry(key).or_insert(unused)
    }
}
