// Take two nodes off the front, and append them to the answer in the other order.
// Time O(n), extra space O(1).

impl Solution {
    pub fn swap_pairs(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut answer = None;
        let mut tail = &mut answer;
        while let Some(mut first) = head {
            head = None;
            if let Some(mut second) = first.next.take() {
                head = second.next.take();
                tail = &mut tail.insert(second).next;
            }
            tail = &mut tail.insert(first).next;
        }
        answer
    }
}
