// expect: wrong-answer
// Starts the back half one node late, and so never adds the two central nodes.

impl Solution {
    pub fn pair_sum(head: Option<Box<ListNode>>) -> i32 {
        let values: Vec<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        let (front, back) = values.split_at(values.len() / 2);
        front.iter().zip(back[1..].iter().rev()).map(|(value, twin)| value + twin).max().unwrap_or(0)
    }
}
