type BSTIterator struct {
    st []*TreeNode
}

func Constructor(root *TreeNode) (it BSTIterator) {
    it.push(root)
    return
}

func (it *BSTIterator) push(n *TreeNode) {
    for ; n != nil; n = n.Left {
        it.st = append(it.st, n)
    }
}

func (it *BSTIterator) Next() int {
    n := it.st[len(it.st)-1]
    it.st = it.st[:len(it.st)-1]
    it.push(n.Right)
    return n.Val
}

func (it *BSTIterator) HasNext() bool { return len(it.st) > 0 }
