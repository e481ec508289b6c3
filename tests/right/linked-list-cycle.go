package leetcode

import (
	"example.com/LeetCode-Go/structures"
)

// ListNode define
type ListNode = structures.ListNode

// 快慢指针
func hasCycle(head *ListNode) bool {
	slow, fast := head, head
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
		if slow == fast {
			return true
		}
	}
	return false
}
