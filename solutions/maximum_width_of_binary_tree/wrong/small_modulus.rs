// expect: wrong-answer
// Keeps the places modulo 10^9 + 7, but a width may be larger than that.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn width_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        Self::widest(&root, 0, 0, &mut Vec::new()) as i32
    }

    fn widest(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, place: i64, firsts: &mut Vec<i64>) -> i64 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        if depth == firsts.len() {
            firsts.push(place);
        }
        let left = Self::widest(&node.left, depth + 1, 2 * place % 1_000_000_007, firsts);
        let right = Self::widest(&node.right, depth + 1, (2 * place + 1) % 1_000_000_007, firsts);
        ((place - firsts[depth]).rem_euclid(1_000_000_007) + 1).max(left).max(right)
    }
}
