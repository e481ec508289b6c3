// A region survives only if it touches the border. So mark every 'O' that a walk from the border reaches, and flip the
// rest. O(n) time and O(n) space, for n cells.
class Solution {
public:
    void solve(vector<vector<char>>& board) {
        const size_t rows = board.size(), columns = board[0].size();
        vector<pair<size_t, size_t>> to_visit;
        // A step off the top or the left wraps around to a huge index, so one test serves all four sides.
        const auto mark_safe = [&](size_t row, size_t column) {
            if (row < rows && column < columns && board[row][column] == 'O') {
                board[row][column] = safe;
                to_visit.emplace_back(row, column);
            }
        };

        for (size_t row = 0; row < rows; ++row) {
            mark_safe(row, 0);
            mark_safe(row, columns - 1);
        }
        for (size_t column = 0; column < columns; ++column) {
            mark_safe(0, column);
            mark_safe(rows - 1, column);
        }
        while (!to_visit.empty()) {
            const auto [row, column] = to_visit.back();
            to_visit.pop_back();
            mark_safe(row - 1, column);
            mark_safe(row + 1, column);
            mark_safe(row, column - 1);
            mark_safe(row, column + 1);
        }

        for (auto& cells : board) {
            for (char& cell : cells) cell = cell == safe ? 'O' : 'X';
        }
    }

private:
    static constexpr char safe = 'S';
};
