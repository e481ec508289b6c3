# Place one queen in each row. Three masks hold the columns of that row which are attacked from
# straight above and along each diagonal; the diagonal masks shift as we go down.
# Time O(n!), extra space O(n).


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        rows: list[str] = []

        def place(straight: int, left: int, right: int) -> None:
            if len(rows) == n:
                boards.append(rows.copy())
                return
            for column in range(n):
                bit = 1 << column
                if not (straight | left | right) & bit:
                    rows.append("." * column + "Q" + "." * (n - column - 1))
                    place(straight | bit, (left | bit) >> 1, (right | bit) << 1)
                    rows.pop()

        place(0, 0, 0)
        return boards
