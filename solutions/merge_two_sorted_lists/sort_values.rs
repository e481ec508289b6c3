// Gather the values of both lists, sort them and build a new list.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn merge_two_lists(list1: Option<Box<ListNode>>, list2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut values = Vec::new();
        for list in [list1, list2] {
            values.extend(std::iter::successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val));
        }
        values.sort_unstable();
        values.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
