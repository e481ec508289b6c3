# Build the four quarters, and merge them if they are equal leaves.
# Time O(cells), extra space O(log side).


class Solution:
    def construct(self, grid: list[list[int]]) -> "Node":
        def build(top: int, left: int, side: int) -> "Node":
            value = grid[top][left] == 1
            if side > 1:
                half = side // 2
                quarters = [build(row, column, half) for row in (top, top + half) for column in (left, left + half)]
                if not all(quarter.isLeaf and quarter.val == value for quarter in quarters):
                    return Node(value, False, *quarters)
            return Node(value, True, None, None, None, None)

        return build(0, 0, len(grid))
