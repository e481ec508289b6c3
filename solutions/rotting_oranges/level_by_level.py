# Search breadth first from all the rotten oranges. Each level is one minute, and the search ends
# when none is fresh.
# Time and extra space O(n) for n cells.


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = [(row, column) for row in range(len(grid)) for column in range(len(grid[0]))]
        fresh = {(row, column) for row, column in cells if grid[row][column] == 1}
        rotten = {(row, column) for row, column in cells if grid[row][column] == 2}
        minutes = 0
        while fresh and rotten:
            minutes += 1
            rotten = {
                neighbour
                for row, column in rotten
                for neighbour in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
                if neighbour in fresh
            }
            fresh -= rotten
        return -1 if fresh else minutes
