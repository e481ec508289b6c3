// Copy the values out, and build a new list from the back. Each divisor is found by counting down
// from the smaller value.
// Time O(n m) for values up to m, extra space O(n).

impl Solution {
    pub fn insert_greatest_common_divisors(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let nodes = std::iter::successors(head.as_deref(), |node| node.next.as_deref());
        let values: Vec<i32> = nodes.map(|node| node.val).collect();
        let mut list: Option<Box<ListNode>> = None;
        for &value in values.iter().rev() {
            if let Some(following) = list.as_ref().map(|node| node.val) {
                let divisor =
                    (1..=value.min(following)).rfind(|divisor| value % divisor == 0 && following % divisor == 0)?;
                list = Some(Box::new(ListNode { val: divisor, next: list }));
            }
            list = Some(Box::new(ListNode { val: value, next: list }));
        }
        list
    }
}
