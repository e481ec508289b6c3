/**
 * Definition for a Node.
 * type Node struct {
 *     Val int
 *     Neighbors []*Node
 * }
 */

func cloneGraph(node *Node) *Node {
    seen := map[*Node]*Node{}
    var dfs func(*Node) *Node
    dfs = func(n *Node) *Node {
        if n == nil {
            return nil
        }
        if c, ok := seen[n]; ok {
            return c
        }
        c := &Node{n.Val, []*Node{}}
        seen[n] = c
        for _, x := range n.Neighbors {
            c.Neighbors = append(c.Neighbors, dfs(x))
        }
        return c
    }
    return dfs(node)
}
