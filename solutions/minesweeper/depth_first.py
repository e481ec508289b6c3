# Reveal the clicked cell, and go on to its hidden neighbours whenever none of them is a mine.
# Time and extra space O(n) for n cells.


class Solution:
    def updateBoard(self, board: list[list[str]], click: list[int]) -> list[list[str]]:
        rows, columns = len(board), len(board[0])

        def reveal(row: int, column: int) -> None:
            if board[row][column] != "E":
                return
            block = [
                (r, c)
                for r in range(max(row - 1, 0), min(row + 2, rows))
                for c in range(max(column - 1, 0), min(column + 2, columns))
            ]
            mines = sum(board[r][c] == "M" for r, c in block)
            if mines:
                board[row][column] = str(mines)
                return
            board[row][column] = "B"
            for r, c in block:
                reveal(r, c)

        row, column = click
        if board[row][column] == "M":
            board[row][column] = "X"
        else:
            reveal(row, column)
        return board
