# Walk from the rook in each direction as far as the first piece.
# Constant time and space.


class Solution:
    def numRookCaptures(self, board: list[list[str]]) -> int:
        rook_row = next(row for row in range(8) if "R" in board[row])
        rook_column = board[rook_row].index("R")
        captures = 0
        for down, across in (-1, 0), (1, 0), (0, -1), (0, 1):
            row, column = rook_row + down, rook_column + across
            while 0 <= row < 8 and 0 <= column < 8:
                if board[row][column] != ".":
                    captures += board[row][column] == "p"
                    break
                row, column = row + down, column + across
        return captures
