var best int

func maxPathSum(root *TreeNode) int {
    best = math.MinInt32
    gain(root)
    return best
}

func gain(n *TreeNode) int {
    if n == nil {
        return 0
    }
    l, r := gain(n.Left), gain(n.Right)
    best = max(best, l+r+n.Val)
    return max(0, n.Val+max(l, r))
}

func max(a, b int) int {
    if a > b {
        return a
    }
    return b
}
