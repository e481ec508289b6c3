// expect: wrong-answer
// Keeps each copy in its original's `random` for a while, and does not restore
// the pointers that were empty.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn copy_random_list(head: Link) -> Link {
        let copies: Vec<_> = nodes(&head).map(|node| Rc::new(RefCell::new(Node::new(node.borrow().val)))).collect();
        for pair in copies.windows(2) {
            pair[0].borrow_mut().next = Some(pair[1].clone());
        }
        let targets: Vec<Link> =
            nodes(&head).zip(&copies).map(|(node, copy)| node.borrow_mut().random.replace(copy.clone())).collect();
        for (copy, target) in copies.iter().zip(&targets) {
            copy.borrow_mut().random = target.as_ref().and_then(|target| target.borrow().random.clone());
        }
        for (node, target) in nodes(&head).zip(targets) {
            if target.is_some() {
                node.borrow_mut().random = target;
            }
        }
        copies.first().cloned()
    }
}

fn nodes(head: &Link) -> impl Iterator<Item = Rc<RefCell<Node>>> {
    std::iter::successors(head.clone(), |node| node.borrow().next.clone())
}
