func connect(root *Node) *Node {
    for l := root; l != nil && l.Left != nil; l = l.Left {
        for p := l; p != nil; p = p.Next {
            p.Left.Next = p.Right
            if p.Next != nil {
                p.Right.Next = p.Next.Left
            }
        }
    }
    return root
}
