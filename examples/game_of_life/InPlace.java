/**
 * Keeps each cell's next state in its second bit, so that the first still shows the present one to its neighbours.
 * O(n) time and O(1) space.
 */
class Solution {
    public void gameOfLife(int[][] board) {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                int neighbours = liveAround(board, r, c);
                if (neighbours == 3 || (neighbours == 2 && board[r][c] == 1)) {
                    board[r][c] |= 2;
                }
            }
        }
        for (int[] row : board) {
            for (int c = 0; c < row.length; c++) {
                row[c] >>= 1;
            }
        }
    }

    private static int liveAround(int[][] board, int row, int column) {
        int live = 0;
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, board.length - 1); r++) {
            for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, board[r].length - 1); c++) {
                live += board[r][c] & 1;
            }
        }
        return live - (board[row][column] & 1);
    }
}
