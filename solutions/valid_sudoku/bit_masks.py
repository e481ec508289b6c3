# Keep a mask of the digits seen in each row, column and box, and stop at the first repeat. One
# pass over the 81 cells.


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9
        for row, cells in enumerate(board):
            for column, cell in enumerate(cells):
                if cell == ".":
                    continue
                bit = 1 << int(cell)
                box = row // 3 * 3 + column // 3
                if (rows[row] | columns[column] | boxes[box]) & bit:
                    return False
                rows[row] |= bit
                columns[column] |= bit
                boxes[box] |= bit
        return True
