// Treat the tree as a graph. The node farthest from any node is one end of a
// longest path, and the node farthest from that is the other.
// Time O(n), extra space O(n).

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut links: Vec<Vec<usize>> = vec![Vec::new()];
        let mut stack = vec![(root.clone().unwrap(), 0)];
        while let Some((node, index)) = stack.pop() {
            let node = node.borrow();
            for child in node.left.iter().chain(&node.right) {
                let child_index = links.len();
                links[index].push(child_index);
                links.push(vec![index]);
                stack.push((child.clone(), child_index));
            }
        }
        let (_, end) = Self::farthest(&links, 0, 0);
        Self::farthest(&links, end, end).0
    }

    /// The distance and index of the farthest node, without going back to `from`.
    fn farthest(links: &[Vec<usize>], node: usize, from: usize) -> (i32, usize) {
        let onward = links[node].iter().filter(|&&next| next != from).map(|&next| Self::farthest(links, next, node));
        onward.max().map_or((0, node), |(distance, end)| (distance + 1, end))
    }
}
