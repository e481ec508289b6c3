class Solution {
    vector<bool> col, diag, anti;
    int place(int r, int n) {
        if (r == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            if (col[c] || diag[r - c + n] || anti[r + c]) continue;
            col[c] = diag[r - c + n] = anti[r + c] = true;
            ways += place(r + 1, n);
            col[c] = diag[r - c + n] = anti[r + c] = false;
        }
        return ways;
    }
public:
    int totalNQueens(int n) {
        col.assign(n, false);
        diag.assign(2 * n, false);
        anti.assign(2 * n, false);
        return place(0, n);
    }
};
