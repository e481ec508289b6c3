import java.util.ArrayDeque;
import java.util.Queue;

/** Marks what a wave from the border reaches, and captures the rest. O(n) time and space. */
class Solution {
    private static final char SAFE = 'S';

    private record Cell(int row, int column) {}

    public void solve(char[][] board) {
        int rows = board.length;
        int columns = board[0].length;
        Queue<Cell> wave = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            reach(board, r, 0, wave);
            reach(board, r, columns - 1, wave);
        }
        for (int c = 0; c < columns; c++) {
            reach(board, 0, c, wave);
            reach(board, rows - 1, c, wave);
        }
        while (!wave.isEmpty()) {
            Cell cell = wave.remove();
            reach(board, cell.row() - 1, cell.column(), wave);
            reach(board, cell.row() + 1, cell.column(), wave);
            reach(board, cell.row(), cell.column() - 1, wave);
            reach(board, cell.row(), cell.column() + 1, wave);
        }
        for (char[] row : board) {
            for (int c = 0; c < columns; c++) {
                row[c] = row[c] == SAFE ? 'O' : 'X';
            }
        }
    }

    private static void reach(char[][] board, int r, int c, Queue<Cell> wave) {
        boolean isOnBoard = r >= 0 && r < board.length && c >= 0 && c < board[r].length;
        if (isOnBoard && board[r][c] == 'O') {
            board[r][c] = SAFE;
            wave.add(new Cell(r, c));
        }
    }
}
