func removeNthFromEnd(head *ListNode, n int) *ListNode {
    dummy := &ListNode{0, head}
    slow := dummy
    for p := head; p != nil; p = p.Next {
        if n--; n < 0 {
            slow = slow.Next
        }
    }
    slow.Next = slow.Next.Next
    return dummy.Next
}
