// expect: wrong-answer
// Adds the largest values of the two halves, which need not be twins.

impl Solution {
    pub fn pair_sum(head: Option<Box<ListNode>>) -> i32 {
        let values: Vec<i32> =
            std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect();
        let (front, back) = values.split_at(values.len() / 2);
        front.iter().max().unwrap() + back.iter().max().unwrap()
    }
}
