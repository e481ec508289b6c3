# A shortest way from a zero can be split into steps down or right, then steps up or left. One
# sweep from each of two opposite corners covers both parts.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        far = rows + columns
        for row in range(rows):
            for column in range(columns):
                if mat[row][column] != 0:
                    above = mat[row - 1][column] if row > 0 else far
                    left = mat[row][column - 1] if column > 0 else far
                    mat[row][column] = min(above, left) + 1
        for row in reversed(range(rows)):
            for column in reversed(range(columns)):
                below = mat[row + 1][column] if row + 1 < rows else far
                right = mat[row][column + 1] if column + 1 < columns else far
                mat[row][column] = min(mat[row][column], below + 1, right + 1)
        return mat
