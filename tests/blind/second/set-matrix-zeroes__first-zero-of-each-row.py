# Mistake: Only the first zero of each row wipes its column.
# Breaks on: It fails on a row with two zeros.
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        columns = {row.index(0) for row in matrix if 0 in row}
        for row in matrix:
            if 0 in row:
                row[:] = [0] * len(row)
            for c in columns:
                row[c] = 0
