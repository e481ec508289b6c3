# Each ship has exactly one cell with no ship above it or to its left. Count those.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def countBattleships(self, board: list[list[str]]) -> int:
        ships = 0
        for row, cells in enumerate(board):
            for column, cell in enumerate(cells):
                continues = (row > 0 and board[row - 1][column] == "X") or (column > 0 and cells[column - 1] == "X")
                if cell == "X" and not continues:
                    ships += 1
        return ships
