// Mistake: Both lists are turned into 128-bit integers, which hold only 38 digits.
// Breaks on: It fails on a number of 40 digits.
impl Solution {
    pub fn add_two_numbers(
        l1: Option<Box<ListNode>>,
        l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        fn value(list: &Option<Box<ListNode>>) -> u128 {
            list.as_ref()
                .map_or(0, |node| node.val as u128 + 10 * value(&node.next))
        }
        let mut head = None;
        for digit in (value(&l1) + value(&l2)).to_string().bytes() {
            head = Some(Box::new(ListNode {
                val: (digit - b'0') as i32,
                next: head,
            }));
        }
        head
    }
}
