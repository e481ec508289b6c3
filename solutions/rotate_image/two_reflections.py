# Turning the matrix upside down and then transposing it makes a clockwise
# quarter turn.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix.reverse()
        for row in range(len(matrix)):
            for column in range(row):
                matrix[row][column], matrix[column][row] = matrix[column][row], matrix[row][column]
