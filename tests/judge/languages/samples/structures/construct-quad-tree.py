class Solution:
    def construct(self, grid: List[List[int]]) -> "Node":
        def build(row, column, size):
            if all(cell == grid[row][column] for cells in grid[row : row + size] for cell in cells[column : column + size]):
                return Node(grid[row][column], 1)
            half = size // 2
            return Node("*", False, *(build(row + down, column + right, half) for down in (0, half) for right in (0, half)))

        return build(0, 0, len(grid))
