/**
 * Definition for a Node.
 * type Node struct {
 *     Val int
 *     Children []*Node
 * }
 */

func preorder(root *Node) (ans []int) {
    var dfs func(*Node)
    dfs = func(n *Node) {
        if n == nil {
            return
        }
        ans = append(ans, n.Val)
        for _, c := range n.Children {
            dfs(c)
        }
    }
    dfs(root)
    return
}
