func getIntersectionNode(headA, headB *ListNode) *ListNode {
	inA := map[*ListNode]bool{}
	for node := headA; node != nil; node = node.Next {
		inA[node] = true
	}
	for headB != nil && !inA[headB] {
		headB = headB.Next
	}
	return headB
}
