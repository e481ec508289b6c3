// expect: runtime-error
// Reads the first node without asking whether there is one.

impl Solution {
    pub fn swap_pairs(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        if head.as_ref().unwrap().next.is_none() {
            return head;
        }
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
