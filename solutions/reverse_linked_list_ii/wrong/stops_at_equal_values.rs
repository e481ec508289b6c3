// expect: wrong-answer
// Closes in from both ends until their values are equal, instead of until the ends meet.

impl Solution {
    pub fn reverse_between(mut head: Option<Box<ListNode>>, left: i32, right: i32) -> Option<Box<ListNode>> {
        let mut nodes = Vec::new();
        while let Some(mut node) = head {
            head = node.next.take();
            nodes.push(node);
        }
        let (mut low, mut high) = (left as usize - 1, right as usize - 1);
        while low < high && nodes[low].val != nodes[high].val {
            nodes.swap(low, high);
            low += 1;
            high -= 1;
        }
        nodes.into_iter().rev().fold(None, |next, mut node| {
            node.next = next;
            Some(node)
        })
    }
}
