class Solution {
    public Node construct(int[][] grid) {
        return construct(grid, 0, 0, grid.length);
    }

    private Node construct(int[][] grid, int r, int c, int side) {
        if (side == 1) return new Node(grid[r][c] == 1, true);
        int half = side / 2;
        Node[] parts = new Node[4];
        for (int i = 0; i < 4; i++) parts[i] = construct(grid, r + i / 2 * half, c + i % 2 * half, half);
        if (Stream.of(parts).allMatch(part -> part.isLeaf && part.val == parts[0].val)) return parts[0];
        return new Node(false, false, parts[0], parts[1], parts[2], parts[3]);
    }
}
