// Mistake: Each row is packed into a 128-bit set, though rows can be 200 wide.
// Breaks on: A matrix wider than 128 columns with its best rectangle far to the left.

class Solution {
public:
    int maximalRectangle(vector<vector<char>>& matrix) {
        vector<bitset<128>> rows;
        for (auto& row : matrix) {
            bitset<128> bits;
            for (char c : row) {
                bits <<= 1;
                bits[0] = c == '1';
            }
            rows.push_back(bits);
        }
        int best = 0, m = rows.size();
        for (int top = 0; top < m; top++) {
            auto common = rows[top];
            for (int bottom = top; bottom < m && common.any(); bottom++) {
                common &= rows[bottom];
                int width = 0;
                for (auto run = common; run.any(); run &= run << 1)
                    width++;
                best = max(best, width * (bottom - top + 1));
            }
        }
        return best;
    }
};
