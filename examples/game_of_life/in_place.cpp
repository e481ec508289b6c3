// Bit 0 of a cell is its present state, and bit 1 its next. O(n) time, O(1) space.
class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const int rows = static_cast<int>(board.size()), columns = static_cast<int>(board[0].size());
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const int alive = board[row][column] & 1;
                int neighbours = -alive;
                for (int r = max(row - 1, 0); r < min(row + 2, rows); ++r) {
                    for (int c = max(column - 1, 0); c < min(column + 2, columns); ++c) neighbours += board[r][c] & 1;
                }
                if (neighbours == 3 || (alive && neighbours == 2)) board[row][column] |= 2;
            }
        }
        for (auto& cells : board) {
            for (int& cell : cells) cell >>= 1;
        }
    }
};
