# Mistake: Paths are started only from cells with no smaller or equal neighbour.
# Breaks on: It fails on a best path that starts on a plateau.
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        m, n = len(matrix), len(matrix[0])

        def around(r, c):
            return [
                (y, x)
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                if 0 <= y < m and 0 <= x < n
            ]

        @cache
        def climb(r, c):
            return 1 + max(
                (climb(y, x) for y, x in around(r, c) if matrix[y][x] > matrix[r][c]),
                default=0,
            )

        starts = [
            (r, c)
            for r in range(m)
            for c in range(n)
            if all(matrix[y][x] > matrix[r][c] for y, x in around(r, c))
        ]
        return max((climb(r, c) for r, c in starts), default=1)
