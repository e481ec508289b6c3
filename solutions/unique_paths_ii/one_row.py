# The routes to a free cell are those to the cell above plus those to the cell
# on its left.
# Time O(rows * columns), extra space O(columns).


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        routes = [0] * len(obstacleGrid[0])
        routes[0] = 1
        for cells in obstacleGrid:
            for column, blocked in enumerate(cells):
                if blocked:
                    routes[column] = 0
                elif column > 0:
                    routes[column] += routes[column - 1]
        return routes[-1]
