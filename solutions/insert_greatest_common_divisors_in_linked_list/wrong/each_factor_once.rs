// expect: wrong-answer
// Divides out each common factor once, although it may occur several times.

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
    let mut product = 1;
    for factor in 2..=first.min(second) {
        if first % factor == 0 && second % factor == 0 {
            product *= factor;
            first /= factor;
            second /= factor;
        }
    }
    product
}
