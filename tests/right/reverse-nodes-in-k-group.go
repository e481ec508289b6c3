package leetcode

import "leetcode/kit"

func reverseKGroup(head *kit.ListNode, k int) *kit.ListNode {
	p := head
	for i := 0; i < k; i++ {
		if p == nil {
			return head // 不足 k 个
		}
		p = p.Next
	}
	prev := reverseKGroup(p, k)
	for i := 0; i < k; i++ {
		next := head.Next
		head.Next = prev
		prev, head = head, next
	}
	return prev
}
