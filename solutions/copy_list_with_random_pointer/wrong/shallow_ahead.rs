// expect: wrong-answer
// Sets the random pointers in one pass. One whose target has not been met yet
// still leads into the original.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn copy_random_list(head: Link) -> Link {
        let copies: Vec<_> = nodes(&head).map(|node| Rc::new(RefCell::new(Node::new(node.borrow().val)))).collect();
        for pair in copies.windows(2) {
            pair[0].borrow_mut().next = Some(pair[1].clone());
        }
        let mut copy_of = HashMap::new();
        for (node, copy) in nodes(&head).zip(&copies) {
            copy_of.insert(Rc::as_ptr(&node), copy.clone());
            if let Some(target) = &node.borrow().random {
                copy.borrow_mut().random = Some(copy_of.get(&Rc::as_ptr(target)).unwrap_or(target).clone());
            }
        }
        copies.first().cloned()
    }
}

fn nodes(head: &Link) -> impl Iterator<Item = Rc<RefCell<Node>>> {
    std::iter::successors(head.clone(), |node| node.borrow().next.clone())
}
