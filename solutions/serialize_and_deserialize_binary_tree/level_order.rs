// Write the tree level by level, with # for each missing child. When reading, a
// queue holds the nodes whose two children come next.
// Time O(n), space O(n).

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let mut tokens = Vec::new();
        let mut queue = VecDeque::from([root.clone()]);
        while let Some(tree) = queue.pop_front() {
            match tree {
                Some(node) => {
                    let node = node.borrow();
                    tokens.push(node.val.to_string());
                    queue.extend([node.left.clone(), node.right.clone()]);
                }
                None => tokens.push("#".to_string()),
            }
        }
        tokens.join(",")
    }

    fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        let mut nodes =
            data.split(',').map(|token| token.parse().ok().map(|val| Rc::new(RefCell::new(TreeNode::new(val)))));
        let root = nodes.next()??;
        let mut parents = VecDeque::from([root.clone()]);
        while let Some(parent) = parents.pop_front() {
            let mut parent = parent.borrow_mut();
            parent.left = nodes.next()?;
            parent.right = nodes.next()?;
            parents.extend(parent.left.iter().chain(&parent.right).cloned());
        }
        Some(root)
    }
}
