// expect: wrong-answer
// Tries divisors up to the square root of the larger value, and forgets their partners above it.

impl Solution {
    pub fn insert_greatest_common_divisors(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut node = head.as_mut()?;
        while let Some(next) = node.next.take() {
            let divisor = ListNode::new(gcd(node.val, next.val));
            node = node.next.insert(Box::new(divisor)).next.insert(next);
        }
        head
    }
}

fn gcd(first: i32, second: i32) -> i32 {
    (1..=first.max(second).isqrt() + 1).rfind(|divisor| first % divisor == 0 && second % divisor == 0).unwrap_or(1)
}
