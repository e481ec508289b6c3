type Codec struct {
}

func Constructor() Codec {
    return Codec{}
}

// Serializes a tree to a single string.
func (this *Codec) serialize(root *TreeNode) string {
    var sb strings.Builder
    var dfs func(*TreeNode)
    dfs = func(n *TreeNode) {
        if n == nil {
            sb.WriteString("x ")
            return
        }
        fmt.Fprintf(&sb, "%d ", n.Val)
        dfs(n.Left)
        dfs(n.Right)
    }
    dfs(root)
    return sb.String()
}

// Deserializes your encoded data to tree.
func (this *Codec) deserialize(data string) *TreeNode {
    f := strings.Fields(data)
    var build func() *TreeNode
    build = func() *TreeNode {
        v, err := strconv.Atoi(f[0])
        f = f[1:]
        if err != nil {
            return nil
        }
        return &TreeNode{v, build(), build()}
    }
    return build()
}

/**
 * Your Codec object will be instantiated and called as such:
 * ser := Constructor();
 * deser := Constructor();
 * data := ser.serialize(root);
 * ans := deser.deserialize(data);
 */
