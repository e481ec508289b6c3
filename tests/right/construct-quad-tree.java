class Solution {
    public Node construct(int[][] grid) {
        return build(grid, 0, 0, grid.length);
    }

    private Node build(int[][] g, int r, int c, int n) {
        if (n == 1) return new Node(g[r][c] == 1, true);
        int h = n / 2;
        Node a = build(g, r, c, h), b = build(g, r, c + h, h);
        Node d = build(g, r + h, c, h), e = build(g, r + h, c + h, h);
        if (a.isLeaf && b.isLeaf && d.isLeaf && e.isLeaf && a.val == b.val && b.val == d.val && d.val == e.val)
            return new Node(a.val, true);
        return new Node(false, false, a, b, d, e);
    }
}
