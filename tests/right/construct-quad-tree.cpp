class Solution {
    Node* build(vector<vector<int>>& g, int r, int c, int n) {
        for (int i = r; i < r + n; i++)
            for (int j = c; j < c + n; j++)
                if (g[i][j] != g[r][c]) {
                    int h = n / 2;
                    return new Node(true, false, build(g, r, c, h), build(g, r, c + h, h),
                                    build(g, r + h, c, h), build(g, r + h, c + h, h));
                }
        return new Node(g[r][c], true);
    }
public:
    Node* construct(vector<vector<int>>& grid) { return build(grid, 0, 0, grid.size()); }
};
