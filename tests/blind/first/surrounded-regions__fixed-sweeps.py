# Mistake: Safety is spread from the border by three pairs of forward and backward sweeps.
# Breaks on: A corridor to the border that turns back many times.

class Solution:
    def solve(self, board: List[List[str]]) -> None:
        m, n = len(board), len(board[0])
        safe = set()
        cells = [(r, c) for r in range(m) for c in range(n) if board[r][c] == "O"]
        for order in (cells, cells[::-1]) * 3:
            for r, c in order:
                if (
                    r in (0, m - 1)
                    or c in (0, n - 1)
                    or safe & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                ):
                    safe.add((r, c))
        for r, c in cells:
            if (r, c) not in safe:
                board[r][c] = "X"
