// expect: memory-limit
// Keeps an entry for every empty place between the nodes, and there may be two billion.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn width_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut widest = 0;
        let mut level = vec![root];
        while let Some(first) = level.iter().position(Option::is_some) {
            let last = level.iter().rposition(Option::is_some).unwrap();
            widest = widest.max(last - first + 1);
            level = level[first..=last]
                .iter()
                .flat_map(|place| match place {
                    Some(node) => [node.borrow().left.clone(), node.borrow().right.clone()],
                    None => [None, None],
                })
                .collect();
        }
        widest as i32
    }
}
