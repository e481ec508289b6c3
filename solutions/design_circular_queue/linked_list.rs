// Chain the items from oldest to newest, and hold both ends of the chain. Only the items present
// take room.
// Time O(1) a call, space O(k).

use std::cell::RefCell;
use std::rc::Rc;

type Link = Option<Rc<RefCell<Item>>>;

struct Item {
    value: i32,
    next: Link,
}

struct MyCircularQueue {
    oldest: Link,
    newest: Link,
    room: i32,
}

impl MyCircularQueue {
    fn new(k: i32) -> Self {
        Self { oldest: None, newest: None, room: k }
    }

    fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        let item = Rc::new(RefCell::new(Item { value, next: None }));
        match self.newest.replace(item.clone()) {
            Some(previous) => previous.borrow_mut().next = Some(item),
            None => self.oldest = Some(item),
        }
        self.room -= 1;
        true
    }

    fn de_queue(&mut self) -> bool {
        let Some(item) = self.oldest.take() else { return false };
        self.oldest = item.borrow_mut().next.take();
        if self.oldest.is_none() {
            self.newest = None;
        }
        self.room += 1;
        true
    }

    fn front(&self) -> i32 {
        self.oldest.as_ref().map_or(-1, |item| item.borrow().value)
    }

    fn rear(&self) -> i32 {
        self.newest.as_ref().map_or(-1, |item| item.borrow().value)
    }

    fn is_empty(&self) -> bool {
        self.oldest.is_none()
    }

    fn is_full(&self) -> bool {
        self.room == 0
    }
}
