# Place one queen in each row. Three masks hold the squares of the current row that are attacked
# from above, and the two diagonal ones shift by a column from row to row.
# Time O(n!), extra space O(n).


class Solution:
    def totalNQueens(self, n: int) -> int:
        full = (1 << n) - 1

        def count(columns: int, leftwards: int, rightwards: int) -> int:
            if columns == full:
                return 1
            safe = full & ~(columns | leftwards | rightwards)
            ways = 0
            while safe:
                queen = safe & -safe  # the lowest bit that is set
                safe ^= queen
                ways += count(columns | queen, (leftwards | queen) << 1, (rightwards | queen) >> 1)
            return ways

        return count(0, 0, 0)
