// expect: wrong-answer
// Converts to 128-bit integers, which hold only 38 digits.

impl Solution {
    pub fn add_two_numbers(l1: Option<Box<ListNode>>, l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut sum = 0_u128;
        for list in [l1, l2] {
            let digits: Vec<i32> =
                std::iter::successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
            sum = sum.wrapping_add(
                digits.iter().rev().fold(0_u128, |number, &digit| number.wrapping_mul(10).wrapping_add(digit as u128)),
            );
        }
        sum.to_string()
            .bytes()
            .fold(None, |next, digit| Some(Box::new(ListNode { val: i32::from(digit - b'0'), next })))
    }
}
