// Keep what is left on a stack, the next item on top, and open a list only when it
// comes up.
// Time O(n) in all, extra space O(n).

struct NestedIterator {
    waiting: Vec<NestedInteger>,
}

impl NestedIterator {
    fn new(mut nested_list: Vec<NestedInteger>) -> Self {
        nested_list.reverse();
        Self { waiting: nested_list }
    }

    fn next(&mut self) -> i32 {
        self.has_next();
        match self.waiting.pop() {
            Some(NestedInteger::Int(value)) => value,
            _ => unreachable!("no integer is left"),
        }
    }

    fn has_next(&mut self) -> bool {
        let is_list = |item: &mut NestedInteger| matches!(item, NestedInteger::List(_));
        while let Some(NestedInteger::List(items)) = self.waiting.pop_if(is_list) {
            self.waiting.extend(items.into_iter().rev());
        }
        !self.waiting.is_empty()
    }
}
