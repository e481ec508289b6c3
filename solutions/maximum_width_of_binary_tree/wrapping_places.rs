// Search depth first, left before right, and note the first place met at each depth. The numbers
// may wrap round, since a difference that fits in 32 bits survives that.
// Time O(n), extra space O(h) for a tree of height h.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn width_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        Self::widest(&root, 0, 0, &mut Vec::new()) as i32
    }

    fn widest(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, place: u32, firsts: &mut Vec<u32>) -> u32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        if depth == firsts.len() {
            firsts.push(place);
        }
        let left = Self::widest(&node.left, depth + 1, place << 1, firsts);
        let right = Self::widest(&node.right, depth + 1, (place << 1) | 1, firsts);
        (place.wrapping_sub(firsts[depth]) + 1).max(left).max(right)
    }
}
