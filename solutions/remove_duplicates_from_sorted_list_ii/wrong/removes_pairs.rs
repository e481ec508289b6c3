// expect: wrong-answer
// Removes equal nodes two at a time, so one of an odd run survives.

impl Solution {
    pub fn delete_duplicates(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut answer = None;
        let mut tail = &mut answer;
        while let Some(mut first) = head {
            head = first.next.take();
            let mut is_repeated = false;
            if let Some(copy) = head.take_if(|node| node.val == first.val) {
                head = copy.next;
                is_repeated = true;
            }
            if !is_repeated {
                tail = &mut tail.insert(first).next;
            }
        }
        answer
    }
}
