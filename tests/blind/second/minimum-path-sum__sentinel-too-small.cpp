// Mistake: Cells outside the grid cost 10000, which is less than a real path can cost.
// Breaks on: It fails on a path that costs more than 10000.
class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        const int kBlocked = 10000;
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> cost(m + 1, vector<int>(n + 1, kBlocked));
        cost[0][1] = 0;
        for (int r = 1; r <= m; r++) {
            for (int c = 1; c <= n; c++) {
                cost[r][c] = grid[r - 1][c - 1] + min(cost[r - 1][c], cost[r][c - 1]);
            }
        }
        return cost[m][n];
    }
};
