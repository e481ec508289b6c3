// expect: wrong-answer
// Measures from the level's first place instead of its first node.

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
            firsts.push(0);
        }
        let left = Self::widest(&node.left, depth + 1, place << 1, firsts);
        let right = Self::widest(&node.right, depth + 1, (place << 1) | 1, firsts);
        place.wrapping_sub(firsts[depth]).wrapping_add(1).max(left).max(right)
    }
}
