# Turn the question round: the regions that survive are those that can be
# reached from the border. Mark them, then capture whatever is unmarked.
# Time O(n) for n cells; the recursion takes O(n) space on a winding region.

SAFE = "#"


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def mark(row: int, column: int) -> None:
            if 0 <= row < rows and 0 <= column < columns and board[row][column] == "O":
                board[row][column] = SAFE
                mark(row - 1, column)
                mark(row + 1, column)
                mark(row, column - 1)
                mark(row, column + 1)

        for row in range(rows):
            mark(row, 0)
            mark(row, columns - 1)
        for column in range(columns):
            mark(0, column)
            mark(rows - 1, column)

        for cells in board:
            cells[:] = ["O" if cell == SAFE else "X" for cell in cells]
