/**
 * Definition for singly-linked list.
 * type ListNode struct {
 *     Val int
 *     Next *ListNode
 * }
 */
func detectCycle(head *ListNode) *ListNode {
    seen := map[*ListNode]struct{}{}
    for ; head != nil; head = head.Next {
        if _, ok := seen[head]; ok {
            return head
        }
        seen[head] = struct{}{}
    }
    return nil
}
