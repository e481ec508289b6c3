# Store the sum of every rectangle that starts in the top left corner. Any rectangle is one of
# those, less the strips above it and to its left, plus their overlap.
# Time O(m * n) to build and O(1) a call, space O(m * n).


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.sums = [[0] * (len(matrix[0]) + 1) for _ in range(len(matrix) + 1)]
        for row, cells in enumerate(matrix):
            above, here = self.sums[row], self.sums[row + 1]
            for column, cell in enumerate(cells):
                here[column + 1] = cell + above[column + 1] + here[column] - above[column]

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        top, bottom = self.sums[row1], self.sums[row2 + 1]
        return bottom[col2 + 1] - top[col2 + 1] - bottom[col1] + top[col1]
