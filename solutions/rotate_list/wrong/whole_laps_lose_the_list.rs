// expect: wrong-answer
// Handles k = 0 before it takes the remainder, and then finds nothing behind the cut when k is a
// whole number of laps.

impl Solution {
    pub fn rotate_right(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        if length == 0 || k == 0 {
            return head;
        }
        let moved = k as usize % length;
        let mut cut = &mut head;
        for _ in 0..length - moved {
            cut = &mut cut.as_mut()?.next;
        }
        let mut answer = Some(cut.take()?);
        let mut tail = &mut answer;
        while let Some(node) = tail {
            tail = &mut node.next;
        }
        *tail = head;
        answer
    }
}
