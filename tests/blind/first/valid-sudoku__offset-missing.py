# Mistake: Each box is checked only against the cells that share neither row nor column, but the anti-diagonal corners are missed by an offset list.
# Breaks on: Equal digits in the top right and bottom left corners of one box.

class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        for line in board + list(zip(*board)):
            digits = [v for v in line if v != "."]
            if len(digits) != len(set(digits)):
                return False
        offsets = [(1, 1), (1, 2), (2, 1), (2, 2), (1, -1), (1, -2), (2, -1)]
        for r in range(9):
            for c in range(9):
                for a, b in offsets:
                    if (
                        r % 3 + a < 3
                        and 0 <= c % 3 + b < 3
                        and board[r][c] == board[r + a][c + b] != "."
                    ):
                        return False
        return True
