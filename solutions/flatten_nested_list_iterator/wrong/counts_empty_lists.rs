// expect: wrong-answer
// Opens lists only in `next`, so `has_next` takes an empty list for an integer.

struct NestedIterator {
    stack: Vec<NestedInteger>,
}

impl NestedIterator {
    fn new(nested_list: Vec<NestedInteger>) -> Self {
        Self { stack: nested_list.into_iter().rev().collect() }
    }

    fn next(&mut self) -> i32 {
        loop {
            match self.stack.pop().unwrap() {
                NestedInteger::Int(value) => return value,
                NestedInteger::List(inner) => self.stack.extend(inner.into_iter().rev()),
            }
        }
    }

    fn has_next(&mut self) -> bool {
        !self.stack.is_empty()
    }
}
