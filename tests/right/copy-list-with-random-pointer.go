package main

import "fmt"

type Node struct {
	Val    int
	Next   *Node
	Random *Node
}

func copyRandomList(head *Node) *Node {
	m := make(map[*Node]*Node)
	for p := head; p != nil; p = p.Next {
		m[p] = &Node{Val: p.Val}
	}
	for old, c := range m {
		c.Next, c.Random = m[old.Next], m[old.Random]
	}
	return m[head]
}

func main() {
	n := &Node{Val: 7}
	n.Random = n
	fmt.Println(copyRandomList(n).Random.Val)
}
