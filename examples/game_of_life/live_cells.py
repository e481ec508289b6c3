"""Each live cell adds one to its neighbours' counts. O(n) time and space."""

from collections import Counter
from itertools import product


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        cells = list(product(range(len(board)), range(len(board[0]))))
        steps = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
        counts = Counter((r + down, c + right) for r, c in cells if board[r][c] for down, right in steps)
        for r, c in cells:
            board[r][c] = int(counts[r, c] == 3 or (counts[r, c] == 2 and board[r][c] == 1))
