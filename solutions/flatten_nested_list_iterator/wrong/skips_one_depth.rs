// expect: wrong-answer
// Skips empty lists, but not lists that hold only empty lists.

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
        while matches!(self.stack.last(), Some(NestedInteger::List(inner)) if inner.is_empty()) {
            self.stack.pop();
        }
        !self.stack.is_empty()
    }
}
