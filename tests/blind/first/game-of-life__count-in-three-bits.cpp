// Mistake: The neighbour count is packed above the state bit and the rule tests only its low two bits.
// Breaks on: A cell with six or seven live neighbours.

class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                for (int i = max(r - 1, 0); i < min(r + 2, m); i++)
                    for (int j = max(c - 1, 0); j < min(c + 2, n); j++)
                        if (i != r || j != c)
                            board[r][c] += (board[i][j] & 1) << 1;
        for (auto& row : board)
            for (int& cell : row) {
                int count = (cell >> 1) & 3;
                cell = (count | (cell & 1)) == 3;
            }
    }
};
