# A cell has the same position in reading order before and after, which gives its old row and
# column.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def matrixReshape(self, mat: list[list[int]], r: int, c: int) -> list[list[int]]:
        old_columns = len(mat[0])
        if r * c != len(mat) * old_columns:
            return mat
        reshaped = [[0] * c for _ in range(r)]
        for position in range(r * c):
            reshaped[position // c][position % c] = mat[position // old_columns][position % old_columns]
        return reshaped
