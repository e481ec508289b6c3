class Solution {
    int[] row = new int[9], col = new int[9], box = new int[9];

    public void solveSudoku(char[][] board) {
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++)
                if (board[i][j] != '.') flip(i, j, board[i][j] - '1');
        go(board, 0);
    }

    void flip(int i, int j, int d) {
        row[i] ^= 1 << d;
        col[j] ^= 1 << d;
        box[i / 3 * 3 + j / 3] ^= 1 << d;
    }

    boolean go(char[][] b, int p) {
        if (p == 81) return true;
        int i = p / 9, j = p % 9;
        if (b[i][j] != '.') return go(b, p + 1);
        for (int m = ~(row[i] | col[j] | box[i / 3 * 3 + j / 3]) & 511; m != 0; m &= m - 1) {
            int d = Integer.numberOfTrailingZeros(m);
            flip(i, j, d);
            b[i][j] = (char) ('1' + d);
            if (go(b, p + 1)) return true;
            flip(i, j, d);
        }
        b[i][j] = '.';
        return false;
    }
}
