// Copy the values into a vector, which can be read from both ends.
// Time O(n), extra space O(n).

impl Solution {
    pub fn is_palindrome(head: Option<Box<ListNode>>) -> bool {
        let values: Vec<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        values.iter().eq(values.iter().rev())
    }
}
