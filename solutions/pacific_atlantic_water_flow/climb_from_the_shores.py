# Search uphill from each ocean's shore, and keep the cells that both searches reach.
# Time and extra space O(n) for n cells.


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def drained(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
            reached = {(row, shore_column) for row in range(rows)}
            reached |= {(shore_row, column) for column in range(columns)}
            pending = list(reached)
            while pending:
                row, column = pending.pop()
                for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                    inside = 0 <= r < rows and 0 <= c < columns
                    if inside and (r, c) not in reached and heights[r][c] >= heights[row][column]:
                        reached.add((r, c))
                        pending.append((r, c))
            return reached

        return [[row, column] for row, column in drained(0, 0) & drained(rows - 1, columns - 1)]
