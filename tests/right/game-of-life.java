class Solution {
    public void gameOfLife(int[][] board) {
        int m = board.length, n = board[0].length;
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) {
                int c = 0;
                for (int x = Math.max(0, i - 1); x <= Math.min(m - 1, i + 1); x++)
                    for (int y = Math.max(0, j - 1); y <= Math.min(n - 1, j + 1); y++)
                        c += board[x][y] & 1;
                if (c == 3 || c - board[i][j] == 3) board[i][j] |= 2;
            }
        for (int[] row : board) Arrays.setAll(row, j -> row[j] >> 1);
    }
}
