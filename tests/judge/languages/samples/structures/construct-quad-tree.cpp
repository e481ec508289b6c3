class Solution {
    Node* build(vector<vector<int>>& grid, int row, int column, int size) {
        if (size == 1) return new Node(grid[row][column], true);
        const int half = size / 2;
        Node *a = build(grid, row, column, half), *b = build(grid, row, column + half, half);
        Node *c = build(grid, row + half, column, half), *d = build(grid, row + half, column + half, half);
        for (Node* quarter : {a, b, c, d}) {
            if (!quarter->isLeaf || quarter->val != a->val) return new Node(true, false, a, b, c, d);
        }
        for (Node* quarter : {b, c, d}) delete quarter;
        return a;
    }

public:
    Node* construct(vector<vector<int>>& grid) { return build(grid, 0, 0, grid.size()); }
};
