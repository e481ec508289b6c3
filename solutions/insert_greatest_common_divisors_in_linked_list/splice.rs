// Walk along the original nodes. Splice each divisor in, found by Euclid's algorithm, and step
// over it.
// Time O(n log m) for values up to m, extra space O(1).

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

fn gcd(mut first: i32, mut second: i32) -> i32 {
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first
}
