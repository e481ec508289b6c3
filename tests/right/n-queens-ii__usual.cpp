class Solution {
public:
    int totalNQueens(int n) {
        vector<bool> cols(n, false), diag(2 * n, false), anti(2 * n, false);
        return place(0, n, cols, diag, anti);
    }

private:
    int place(int row, int n, vector<bool>& cols, vector<bool>& diag, vector<bool>& anti) {
        if (row == n) return 1;
        int ways = 0;
        for (int col = 0; col < n; col++) {
            if (cols[col] || diag[row - col + n] || anti[row + col]) continue;
            cols[col] = diag[row - col + n] = anti[row + col] = true;
            ways += place(row + 1, n, cols, diag, anti);
            cols[col] = diag[row - col + n] = anti[row + col] = false;
        }
        return ways;
    }
};
