// Recurse to the end, and number the nodes as the calls return.
// Time and extra space O(L) for a list of L nodes.

impl Solution {
    pub fn remove_nth_from_end(head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        Self::remove(head, n).0
    }

    /// The list without its nth node from the end, and its original length.
    fn remove(list: Option<Box<ListNode>>, n: i32) -> (Option<Box<ListNode>>, i32) {
        let Some(mut node) = list else { return (None, 0) };
        let (rest, behind) = Self::remove(node.next.take(), n);
        if behind + 1 == n {
            return (rest, n);
        }
        node.next = rest;
        (Some(node), behind + 1)
    }
}
