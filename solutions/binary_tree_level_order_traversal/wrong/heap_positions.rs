// expect: wrong-answer
// Numbers the nodes as in a heap and sorts by number, which overflows in a deep tree.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut nodes = Vec::new();
        let mut stack = vec![(root, 1_u32)];
        while let Some((tree, position)) = stack.pop() {
            let Some(node) = tree else { continue };
            let node = node.borrow();
            nodes.push((position, node.val));
            stack.extend([(node.left.clone(), position << 1), (node.right.clone(), position << 1 | 1)]);
        }
        nodes.sort_unstable();
        let levels = nodes.chunk_by(|a, b| a.0.leading_zeros() == b.0.leading_zeros());
        levels.map(|level| level.iter().map(|node| node.1).collect()).collect()
    }
}
