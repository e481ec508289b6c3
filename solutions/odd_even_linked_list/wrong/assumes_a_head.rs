// expect: runtime-error
// Reads the second node without asking whether there is a first.

impl Solution {
    pub fn odd_even_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        if head.as_ref().unwrap().next.is_none() {
            return head;
        }
        let (mut odds, mut evens) = (None, None);
        let (mut odd_tail, mut even_tail) = (&mut odds, &mut evens);
        let mut is_odd = true;
        while let Some(mut node) = head {
            head = node.next.take();
            if is_odd {
                odd_tail = &mut odd_tail.insert(node).next;
            } else {
                even_tail = &mut even_tail.insert(node).next;
            }
            is_odd = !is_odd;
        }
        *odd_tail = evens;
        odds
    }
}
