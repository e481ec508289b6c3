# Mistake: The row of a flat index is found with a float reciprocal, which can round just below a whole number.
# Breaks on: It fails on the first cell of a row in a matrix with 49 columns.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        n = len(matrix[0])
        per_cell = 1 / n
        lo, hi = 0, len(matrix) * n - 1
        while lo <= hi:
            mid = (lo + hi) // 2
            value = matrix[int(mid * per_cell)][mid % n]
            if value == target:
                return True
            if value < target:
                lo = mid + 1
            else:
                hi = mid - 1
        return False
