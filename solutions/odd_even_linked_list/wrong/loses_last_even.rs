// expect: wrong-answer
// Moves an even node only if another node follows it, and so loses the last of an even length.

impl Solution {
    pub fn odd_even_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut odds, mut evens) = (None, None);
        let (mut odd_tail, mut even_tail) = (&mut odds, &mut evens);
        let mut is_odd = true;
        while let Some(mut node) = head {
            head = node.next.take();
            if is_odd {
                odd_tail = &mut odd_tail.insert(node).next;
            } else if head.is_some() {
                even_tail = &mut even_tail.insert(node).next;
            }
            is_odd = !is_odd;
        }
        *odd_tail = evens;
        odds
    }
}
