// Copy the values, and build a new list from every second one and then the rest. This uses more
// space than the problem asks for, but it makes a good cross-check.
// Time O(n), extra space O(n).

impl Solution {
    pub fn odd_even_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let values: Vec<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        let (odds, evens) = (values.iter().step_by(2), values.iter().skip(1).step_by(2));
        odds.chain(evens).rev().fold(None, |next, &val| Some(Box::new(ListNode { val, next })))
    }
}
