// Count the full blocks. For each, push k nodes onto the tail link of the
// answer, which reverses them, and move the tail past them.
// Time O(n), extra space O(1).

impl Solution {
    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut answer = None;
        let mut tail = &mut answer;
        for _ in 0..length / k as usize {
            for _ in 0..k {
                let mut node = head?;
                head = std::mem::replace(&mut node.next, tail.take());
                *tail = Some(node);
            }
            while let Some(node) = tail {
                tail = &mut node.next;
            }
        }
        *tail = head;
        answer
    }
}
