// expect: wrong-answer
// Marks a vacant slot with 0, which is a legal value.

struct MyCircularQueue {
    slots: Vec<i32>,
    head: usize,
    size: usize,
}

impl MyCircularQueue {
    fn new(k: i32) -> Self {
        Self { slots: vec![0; k as usize], head: 0, size: 0 }
    }

    fn en_queue(&mut self, value: i32) -> bool {
        if self.is_full() {
            return false;
        }
        let tail = self.slot(self.size);
        self.slots[tail] = value;
        self.size += 1;
        true
    }

    fn de_queue(&mut self) -> bool {
        if self.is_empty() {
            return false;
        }
        self.slots[self.head] = 0;
        self.head = self.slot(1);
        self.size -= 1;
        true
    }

    fn front(&self) -> i32 {
        if self.is_empty() { -1 } else { self.slots[self.head] }
    }

    fn rear(&self) -> i32 {
        if self.is_empty() { -1 } else { self.slots[self.slot(self.size - 1)] }
    }

    fn is_empty(&self) -> bool {
        self.slots[self.head] == 0
    }

    fn is_full(&self) -> bool {
        self.size == self.slots.len()
    }

    fn slot(&self, offset: usize) -> usize {
        (self.head + offset) % self.slots.len()
    }
}
