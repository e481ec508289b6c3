// expect: wrong-answer
// Takes subtrees with one hash to be equal. The hash is a weighted sum, in which
// going left and then right weighs the same as going right and then left, so
// those two grandchildren can change places unseen.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_subtree(root: Option<Rc<RefCell<TreeNode>>>, sub_root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        let wanted = hash(&sub_root, &mut Vec::new());
        let mut hashes = Vec::new();
        hash(&root, &mut hashes);
        hashes.contains(&wanted)
    }
}

fn hash(tree: &Option<Rc<RefCell<TreeNode>>>, hashes: &mut Vec<i64>) -> i64 {
    let Some(node) = tree else { return 987_654_321 };
    let node = node.borrow();
    let children = 10_007 * hash(&node.left, hashes) + 65_537 * hash(&node.right, hashes);
    let sum = (i64::from(node.val) + children).rem_euclid(1_000_000_007);
    hashes.push(sum);
    sum
}
