package main

import (
	"fmt"
	"math"
)

type (
	TreeNode struct {
		Val   int
		Left  *TreeNode
		Right *TreeNode
	}
)

func isValidBST(root *TreeNode) bool {
	return check(root, math.MinInt64, math.MaxInt64)
}

func check(n *TreeNode, min, max int) bool {
	return n == nil || min < n.Val && n.Val < max && check(n.Left, min, n.Val) && check(n.Right, n.Val, max)
}

func main() {
	fmt.Println(isValidBST(&TreeNode{2, &TreeNode{Val: 1}, &TreeNode{Val: 3}}))
}
