// expect: wrong-answer
// Lets -1 stand for "nothing is left", though the list may hold it.

use std::collections::VecDeque;

struct NestedIterator {
    values: VecDeque<i32>,
}

impl NestedIterator {
    fn new(nested_list: Vec<NestedInteger>) -> Self {
        let mut values = VecDeque::new();
        flatten(nested_list, &mut values);
        Self { values }
    }

    fn next(&mut self) -> i32 {
        self.values.pop_front().unwrap()
    }

    fn has_next(&self) -> bool {
        self.peek() != -1
    }

    fn peek(&self) -> i32 {
        self.values.front().copied().unwrap_or(-1)
    }
}

fn flatten(items: Vec<NestedInteger>, values: &mut VecDeque<i32>) {
    for item in items {
        match item {
            NestedInteger::Int(value) => values.push_back(value),
            NestedInteger::List(inner) => flatten(inner, values),
        }
    }
}
