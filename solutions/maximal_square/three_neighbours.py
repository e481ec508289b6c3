# The largest square that ends at a 1 is one larger than the least of those that
# end above it, to its left and diagonally between. Two rows of sides are kept.
# Time O(rows * columns), extra space O(columns).


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        # Each row of sides starts with a 0 for the column left of the matrix.
        previous = [0] * (len(matrix[0]) + 1)
        longest = 0
        for cells in matrix:
            sides = [0]
            for cell, diagonal, above in zip(cells, previous, previous[1:]):
                sides.append(1 + min(diagonal, above, sides[-1]) if cell == "1" else 0)
            longest = max(longest, *sides)
            previous = sides
        return longest * longest
