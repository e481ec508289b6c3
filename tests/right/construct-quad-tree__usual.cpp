class Solution {
public:
    Node* construct(vector<vector<int>>& grid) {
        return build(grid, 0, 0, grid.size());
    }

private:
    bool isUniform(vector<vector<int>>& grid, int row, int col, int size) {
        for (int r = row; r < row + size; r++) {
            for (int c = col; c < col + size; c++) {
                if (grid[r][c] != grid[row][col]) return false;
            }
        }
        return true;
    }

    Node* build(vector<vector<int>>& grid, int row, int col, int size) {
        if (isUniform(grid, row, col, size)) return new Node(grid[row][col] == 1, true);
        int half = size / 2;
        Node* node = new Node(true, false);
        node->topLeft = build(grid, row, col, half);
        node->topRight = build(grid, row, col + half, half);
        node->bottomLeft = build(grid, row + half, col, half);
        node->bottomRight = build(grid, row + half, col + half, half);
        return node;
    }
};
