// expect: wrong-answer
// Avoids overflow with doubles, which cannot tell neighbouring places apart beyond 2^53.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn width_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        Self::widest(&root, 0, 0.0, &mut Vec::new()) as i32
    }

    fn widest(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, place: f64, firsts: &mut Vec<f64>) -> f64 {
        let Some(node) = tree else { return 0.0 };
        let node = node.borrow();
        if depth == firsts.len() {
            firsts.push(place);
        }
        let left = Self::widest(&node.left, depth + 1, 2.0 * place, firsts);
        let right = Self::widest(&node.right, depth + 1, 2.0 * place + 1.0, firsts);
        (place - firsts[depth] + 1.0).max(left).max(right)
    }
}
