# Search depth first from every cell. A cell is blanked while the path uses it, and restored when
# the search backs out.
# Time O(cells * 3^length), extra space O(length).


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def spells(row: int, column: int, index: int) -> bool:
            """Whether the word can be finished, given that this cell holds word[index]."""
            if index == len(word) - 1:
                return True
            board[row][column] = "#"
            found = False
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] == word[index + 1] and spells(r, c, index + 1):
                    found = True
                    break
            board[row][column] = word[index]
            return found

        return any(
            board[row][column] == word[0] and spells(row, column, 0) for row in range(rows) for column in range(columns)
        )
