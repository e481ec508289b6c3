# Count each cell's live neighbours on a copy of the board. It takes O(mn) time and space.
class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        old = [row[:] for row in board]
        for r in range(m):
            for c in range(n):
                live = 0
                for dr in (-1, 0, 1):
                    for dc in (-1, 0, 1):
                        if (dr or dc) and 0 <= r + dr < m and 0 <= c + dc < n:
                            live += old[r + dr][c + dc]
                board[r][c] = 1 if live == 3 or (live == 2 and old[r][c]) else 0
