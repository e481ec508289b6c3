package main

import (
	"fmt"

	. "example.com/leetcode/utils"
)

// ノードを配列に入れて両端からつなぐ
func reorderList(head *ListNode) {
	var a []*ListNode
	for p := head; p != nil; p = p.Next {
		a = append(a, p)
	}
	i, j := 0, len(a)-1
	for i < j {
		a[i].Next = a[j]
		i++
		if i == j {
			break
		}
		a[j].Next = a[i]
		j--
	}
	a[i].Next = nil
}

func main() {
	l := MakeList([]int{1, 2, 3, 4})
	reorderList(l)
	fmt.Println(ListToSlice(l))
}
