func buildTree(preorder []int, inorder []int) *TreeNode {
    if len(preorder) == 0 {
        return nil
    }
    i := slices.Index(inorder, preorder[0])
    return &TreeNode{
        Val:   preorder[0],
        Left:  buildTree(preorder[1:i+1], inorder[:i]),
        Right: buildTree(preorder[i+1:], inorder[i+1:]),
    }
}
