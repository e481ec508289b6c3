// expect: time-limit
// Walks from the head to the twin of every node, which is O(n^2).

impl Solution {
    pub fn pair_sum(head: Option<Box<ListNode>>) -> i32 {
        let values = || std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val);
        let length = values().count();
        values()
            .take(length / 2)
            .enumerate()
            .map(|(index, value)| value + values().nth(length - 1 - index).unwrap())
            .max()
            .unwrap()
    }
}
