# Backtrack, always on the empty cell with the fewest digits left. Sets hold the
# digits that each row, column and box still lacks.
# Time exponential in the empty cells at worst, extra space linear in them.


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows, columns, boxes = ([set("123456789") for _ in range(9)] for _ in range(3))
        # The three sets that each empty cell draws its digit from.
        empty: dict[tuple[int, int], tuple[set[str], ...]] = {}
        for row, cells in enumerate(board):
            for column, digit in enumerate(cells):
                groups = rows[row], columns[column], boxes[row // 3 * 3 + column // 3]
                if digit == ".":
                    empty[row, column] = groups
                for lacking in groups:
                    lacking.discard(digit)

        def choices(cell: tuple[int, int]) -> set[str]:
            in_row, in_column, in_box = empty[cell]
            return in_row & in_column & in_box

        def fill() -> bool:
            if not empty:
                return True
            row, column = cell = min(empty, key=lambda cell: len(choices(cell)))
            digits = sorted(choices(cell))
            groups = empty.pop(cell)
            for digit in digits:
                board[row][column] = digit
                for lacking in groups:
                    lacking.remove(digit)
                if fill():
                    return True
                for lacking in groups:
                    lacking.add(digit)
            board[row][column] = "."
            empty[cell] = groups
            return False

        fill()
