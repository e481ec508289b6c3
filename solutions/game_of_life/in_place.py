# Keep both generations in each cell: 0 stays dead, 1 stays alive, 2 dies and
# 3 is born. A neighbour was alive if it holds 1 or 2, and each code modulo 2
# is the new state.
# Time O(n) for n cells, extra space O(1).

DEAD, ALIVE, DIES, BORN = range(4)


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        rows, columns = len(board), len(board[0])

        def live_neighbours(row: int, column: int) -> int:
            return sum(
                board[r][c] in (ALIVE, DIES)
                for r in range(max(row - 1, 0), min(row + 2, rows))
                for c in range(max(column - 1, 0), min(column + 2, columns))
                if (r, c) != (row, column)
            )

        for row, cells in enumerate(board):
            for column, cell in enumerate(cells):
                count = live_neighbours(row, column)
                if cell == ALIVE and count not in (2, 3):
                    cells[column] = DIES
                elif cell == DEAD and count == 3:
                    cells[column] = BORN

        for cells in board:
            for column in range(columns):
                cells[column] %= 2
