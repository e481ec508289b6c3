// Mistake: The stones waiting to land are counted in a byte.
// Breaks on: A stretch of more than 255 stones.

class Solution {
public:
    vector<vector<char>> rotateTheBox(vector<vector<char>>& box) {
        int m = box.size(), n = box[0].size();
        vector<vector<char>> out(n, vector<char>(m, '.'));
        for (int r = 0; r < m; r++) {
            uint8_t stones = 0;
            for (int c = 0; c <= n; c++) {
                if (c == n || box[r][c] == '*') {
                    if (c < n)
                        out[c][m - 1 - r] = '*';
                    for (; stones > 0; stones--)
                        out[c - stones][m - 1 - r] = '#';
                } else if (box[r][c] == '#')
                    stones++;
            }
        }
        return out;
    }
};
