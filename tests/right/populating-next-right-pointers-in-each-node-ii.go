package problem0117

import "container/list"

type Node struct {
	Val               int
	Left, Right, Next *Node
}

func connect(root *Node) *Node {
	if root == nil {
		return nil
	}
	q := list.New()
	q.PushBack(root)
	for q.Len() > 0 {
		for k := q.Len(); k > 0; k-- {
			n := q.Remove(q.Front()).(*Node)
			if k > 1 {
				n.Next = q.Front().Value.(*Node)
			}
			for _, c := range []*Node{n.Left, n.Right} {
				if c != nil {
					q.PushBack(c)
				}
			}
		}
	}
	return root
}
