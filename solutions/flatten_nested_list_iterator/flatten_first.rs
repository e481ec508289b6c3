// Collect all the integers in the constructor, by recursion. Empty lists add
// nothing, so the other two methods never meet them.
// Time O(n) to start and O(1) a call, space O(n).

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
        !self.values.is_empty()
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
