// expect: wrong-answer
// Skips a middle node whatever the length, and so misses the inner pair of an even list.

impl Solution {
    pub fn is_palindrome(head: Option<Box<ListNode>>) -> bool {
        let values: Vec<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        values.iter().zip(values.iter().rev()).take((values.len() - 1) / 2).all(|(first, last)| first == last)
    }
}
