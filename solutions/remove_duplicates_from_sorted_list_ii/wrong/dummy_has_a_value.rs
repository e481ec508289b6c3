// expect: wrong-answer
// Compares the first node with the dummy's value of -1, which the list may hold too.

impl Solution {
    pub fn delete_duplicates(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut answer = None;
        let mut tail = &mut answer;
        let mut previous = -1;
        while let Some(mut node) = head {
            head = node.next.take();
            let value = node.val;
            if value != previous && head.as_ref().is_none_or(|next| next.val != value) {
                tail = &mut tail.insert(node).next;
            }
            previous = value;
        }
        answer
    }
}
