class BSTIterator {
    private stack: TreeNode[] = [];

    constructor(private cur: TreeNode | null) {}

    next(): number {
        for (; this.cur; this.cur = this.cur.left) this.stack.push(this.cur);
        const n = this.stack.pop()!;
        this.cur = n.right;
        return n.val;
    }

    hasNext(): boolean {
        return this.cur !== null || this.stack.length > 0;
    }
}
