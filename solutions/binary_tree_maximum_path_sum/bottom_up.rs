// List the nodes with parents first, and go through the list backwards. Each
// finished arm is joined to the best arm that its parent has so far.
// Time O(n), extra space O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let (mut nodes, mut stack) = (Vec::new(), vec![(root.clone(), 0)]);
        while let Some((tree, parent)) = stack.pop() {
            let Some(node) = tree else { continue };
            let node = node.borrow();
            stack.extend([(node.left.clone(), nodes.len()), (node.right.clone(), nodes.len())]);
            nodes.push((node.val, parent));
        }
        let mut arms: Vec<i32> = nodes.iter().map(|&(value, _)| value).collect();
        let mut best = *arms.iter().max().unwrap();
        for child in (1..nodes.len()).rev() {
            let parent = nodes[child].1;
            best = best.max(arms[parent] + arms[child]);
            arms[parent] = arms[parent].max(nodes[parent].0 + arms[child]);
        }
        best
    }
}
