// expect: wrong-answer
// Drops a run only when it meets the next value, so a run at the end leaves a node behind.

impl Solution {
    pub fn delete_duplicates(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut answer = None;
        let mut tail = &mut answer;
        while let Some(mut first) = head {
            head = first.next.take();
            let mut is_repeated = false;
            while let Some(copy) = head.take_if(|node| node.val == first.val) {
                head = copy.next;
                is_repeated = true;
            }
            if !is_repeated || head.is_none() {
                tail = &mut tail.insert(first).next;
            }
        }
        answer
    }
}
