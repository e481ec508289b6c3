// expect: wrong-answer
// Ends each level in the queue with a node of value -1, and so never links to a
// real node that has this value.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn connect(root: Link) -> Link {
        let end_of_level = Rc::new(RefCell::new(Node::new(-1)));
        let mut queue = VecDeque::from([root.clone()?, end_of_level.clone()]);
        while queue.len() > 1 {
            let node = queue.pop_front()?;
            if Rc::ptr_eq(&node, &end_of_level) {
                queue.push_back(node);
                continue;
            }
            let mut node = node.borrow_mut();
            if queue[0].borrow().val != -1 {
                node.next = Some(queue[0].clone());
            }
            queue.extend(node.left.clone());
            queue.extend(node.right.clone());
        }
        root
    }
}
