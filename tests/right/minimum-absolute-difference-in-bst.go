import "math"

func getMinimumDifference(root *TreeNode) int {
	best, prev := math.MaxInt32, -1
	var walk func(*TreeNode)
	walk = func(node *TreeNode) {
		if node == nil {
			return
		}
		walk(node.Left)
		if prev >= 0 && node.Val-prev < best {
			best = node.Val - prev
		}
		prev = node.Val
		walk(node.Right)
	}
	walk(root)
	return best
}
