// expect: wrong-answer
// Finds a copy by its value, which several nodes may have.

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
        let by_value: HashMap<_, _> = copies.iter().map(|copy| (copy.borrow().val, copy)).collect();
        for (node, copy) in nodes(&head).zip(&copies) {
            copy.borrow_mut().random =
                node.borrow().random.as_ref().map(|target| by_value[&target.borrow().val].clone());
        }
        copies.first().cloned()
    }
}

fn nodes(head: &Link) -> impl Iterator<Item = Rc<RefCell<Node>>> {
    std::iter::successors(head.clone(), |node| node.borrow().next.clone())
}
