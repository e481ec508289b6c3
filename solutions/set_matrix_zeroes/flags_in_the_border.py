# The first cell of each row and column records whether that line must be wiped. The first row and
# column are noted beforehand, and wiped last.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, columns = len(matrix), len(matrix[0])
        wipe_first_row = 0 in matrix[0]
        wipe_first_column = any(cells[0] == 0 for cells in matrix)
        for row in range(1, rows):
            for column in range(1, columns):
                if matrix[row][column] == 0:
                    matrix[row][0] = matrix[0][column] = 0
        for row in range(1, rows):
            for column in range(1, columns):
                if matrix[row][0] == 0 or matrix[0][column] == 0:
                    matrix[row][column] = 0
        if wipe_first_row:
            for column in range(columns):
                matrix[0][column] = 0
        if wipe_first_column:
            for cells in matrix:
                cells[0] = 0
