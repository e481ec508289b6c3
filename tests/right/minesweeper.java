class Solution {
    public char[][] updateBoard(char[][] board, int[] click) {
        int r = click[0], c = click[1];
        if (board[r][c] == 'M') { board[r][c] = 'X'; return board; }
        List<int[]> around = new ArrayList<>();
        int mines = 0;
        for (int i = Math.max(0, r - 1); i <= Math.min(board.length - 1, r + 1); i++)
            for (int j = Math.max(0, c - 1); j <= Math.min(board[0].length - 1, c + 1); j++) {
                around.add(new int[]{i, j});
                if (board[i][j] == 'M') mines++;
            }
        board[r][c] = mines > 0 ? (char) ('0' + mines) : 'B';
        if (mines == 0) for (int[] p : around) if (board[p[0]][p[1]] == 'E') updateBoard(board, p);
        return board;
    }
}
