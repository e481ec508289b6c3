# Collect each column into a row of the result.
# Time O(n) for n cells, extra space O(1).


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        return [[row[column] for row in matrix] for column in range(len(matrix[0]))]
