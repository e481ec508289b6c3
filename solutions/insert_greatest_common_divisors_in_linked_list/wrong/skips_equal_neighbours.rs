// expect: wrong-answer
// Inserts nothing between equal values.

impl Solution {
    pub fn insert_greatest_common_divisors(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut node = head.as_mut()?;
        while let Some(next) = node.next.take() {
            if next.val == node.val {
                node = node.next.insert(next);
                continue;
            }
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
