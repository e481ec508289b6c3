"""Marks what the border reaches, by recursion that may be as deep as the board has cells. O(n) time and space."""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def mark_safe(r: int, c: int) -> None:
            if 0 <= r < rows and 0 <= c < columns and board[r][c] == "O":
                board[r][c] = "S"
                for neighbour in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    mark_safe(*neighbour)

        for r in range(rows):
            mark_safe(r, 0)
            mark_safe(r, columns - 1)
        for c in range(columns):
            mark_safe(0, c)
            mark_safe(rows - 1, c)
        for row in board:
            row[:] = ["O" if cell == "S" else "X" for cell in row]
