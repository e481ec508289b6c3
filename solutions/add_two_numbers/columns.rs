// Total each column first, then push the carries upward in a second pass.
// Time O(n), extra space O(n).

impl Solution {
    pub fn add_two_numbers(l1: Option<Box<ListNode>>, l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut columns = Vec::new();
        for list in [l1, l2] {
            for (place, digit) in
                std::iter::successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val).enumerate()
            {
                if place == columns.len() {
                    columns.push(0);
                }
                columns[place] += digit;
            }
        }
        for place in 0..columns.len() {
            if columns[place] >= 10 {
                columns[place] -= 10;
                match columns.get_mut(place + 1) {
                    Some(next) => *next += 1,
                    None => columns.push(1),
                }
            }
        }
        columns.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }
}
