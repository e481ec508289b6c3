// expect: wrong-answer
// Stops when the lists end, even with a carry left.

impl Solution {
    pub fn add_two_numbers(mut l1: Option<Box<ListNode>>, mut l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut sum = None;
        let (mut tail, mut carry) = (&mut sum, 0);
        while l1.is_some() || l2.is_some() {
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    carry += node.val;
                    *list = node.next;
                }
            }
            tail = &mut tail.insert(Box::new(ListNode::new(carry % 10))).next;
            carry /= 10;
        }
        sum
    }
}
