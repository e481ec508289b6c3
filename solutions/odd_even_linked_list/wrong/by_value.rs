// expect: wrong-answer
// Groups the nodes by whether their values are odd.

impl Solution {
    pub fn odd_even_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut odds, mut evens) = (None, None);
        let (mut odd_tail, mut even_tail) = (&mut odds, &mut evens);
        while let Some(mut node) = head {
            head = node.next.take();
            if node.val % 2 != 0 {
                odd_tail = &mut odd_tail.insert(node).next;
            } else {
                even_tail = &mut even_tail.insert(node).next;
            }
        }
        *odd_tail = evens;
        odds
    }
}
