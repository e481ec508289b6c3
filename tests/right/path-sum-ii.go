func pathSum(root *TreeNode, targetSum int) [][]int {
	res := [][]int{}
	var path []int
	var dfs func(*TreeNode, int)
	dfs = func(node *TreeNode, rest int) {
		if node == nil {
			return
		}
		path = append(path, node.Val)
		rest -= node.Val
		if node.Left == nil && node.Right == nil && rest == 0 {
			res = append(res, append([]int(nil), path...))
		}
		dfs(node.Left, rest)
		dfs(node.Right, rest)
		path = path[:len(path)-1]
	}
	dfs(root, targetSum)
	return res
}
