// expect: wrong-answer
// Reads the digits as a number in both directions. In 64 bits only the last 64 digits count, so a
// long list's middle goes unseen.

impl Solution {
    pub fn is_palindrome(head: Option<Box<ListNode>>) -> bool {
        let values: Vec<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        let append = |number: u64, &digit: &i32| number.wrapping_mul(10).wrapping_add(digit as u64);
        values.iter().fold(0, append) == values.iter().rev().fold(0, append)
    }
}
