// expect: wrong-answer
// Trusts a hash in each direction that wraps at 64 bits, although unequal lists can share one.

impl Solution {
    pub fn is_palindrome(head: Option<Box<ListNode>>) -> bool {
        let values: Vec<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        let append = |hash: u64, &digit: &i32| hash.wrapping_mul(1_000_003).wrapping_add(digit as u64);
        values.iter().fold(0, append) == values.iter().rev().fold(0, append)
    }
}
