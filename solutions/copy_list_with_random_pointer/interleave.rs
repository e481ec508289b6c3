// Put each copy right after its original, so that the copy of any node is its
// `next` and no map is needed. Set the random pointers, then part the lists.
// Time O(n), space O(1) besides the copy.

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Node>>>;

impl Solution {
    pub fn copy_random_list(head: Link) -> Link {
        let mut current = head.clone();
        while let Some(node) = current {
            let mut node = node.borrow_mut();
            current = node.next.take();
            node.next = Some(Rc::new(RefCell::new(Node { val: node.val, next: current.clone(), random: None })));
        }

        let mut current = head.clone();
        while let Some(node) = current {
            let copy = node.borrow().next.clone()?;
            copy.borrow_mut().random = next(&node.borrow().random);
            current = copy.borrow().next.clone();
        }

        let head_of_copy = next(&head);
        let mut current = head;
        while let Some(node) = current {
            let copy = node.borrow_mut().next.take()?;
            current = copy.borrow_mut().next.take();
            node.borrow_mut().next = current.clone();
            copy.borrow_mut().next = next(&current);
        }
        head_of_copy
    }
}

fn next(link: &Link) -> Link {
    link.as_ref()?.borrow().next.clone()
}
