// Equal values form a run. Take the first node of each run, skip the rest of it, and keep that node
// only if there was nothing to skip.
// Time O(n), extra space O(1).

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
            if !is_repeated {
                tail = &mut tail.insert(first).next;
            }
        }
        answer
    }
}
