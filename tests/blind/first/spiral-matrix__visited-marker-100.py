# Mistake: Visited cells are overwritten with minus 100, which is a legal value.
# Breaks on: A matrix that holds minus 100.

class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        SEEN = -100
        m, n = len(matrix), len(matrix[0])
        r, c, dr, dc = 0, 0, 0, 1
        result = []
        for _ in range(m * n):
            result.append(matrix[r][c])
            matrix[r][c] = SEEN
            if (
                not (0 <= r + dr < m and 0 <= c + dc < n)
                or matrix[r + dr][c + dc] == SEEN
            ):
                dr, dc = dc, -dr
            r, c = r + dr, c + dc
        return result
