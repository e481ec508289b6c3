# The longest path from a cell is one more than the longest from a greater neighbour. Each length
# is computed once and remembered.
# Time and extra space O(n) for n cells.


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        lengths = [[0] * columns for _ in range(rows)]

        def length_from(row: int, column: int) -> int:
            if lengths[row][column]:
                return lengths[row][column]
            onwards = 0
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > matrix[row][column]:
                    onwards = max(onwards, length_from(r, c))
            lengths[row][column] = onwards + 1
            return onwards + 1

        return max(length_from(row, column) for row in range(rows) for column in range(columns))
