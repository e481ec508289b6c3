// Whole laps change nothing, so only k modulo the length counts. Cut that many nodes off the back,
// and link the old front behind them.
// Time O(n), extra space O(1).

impl Solution {
    pub fn rotate_right(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        if length == 0 {
            return None;
        }
        let moved = k as usize % length;
        let mut cut = &mut head;
        for _ in 0..length - moved {
            cut = &mut cut.as_mut()?.next;
        }
        let mut answer = cut.take();
        let mut tail = &mut answer;
        while let Some(node) = tail {
            tail = &mut node.next;
        }
        *tail = head;
        answer
    }
}
