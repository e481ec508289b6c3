# Only the player who moved last can have won, so count the marks of that player on each line.
# Constant time and space.


class Solution:
    def tictactoe(self, moves: list[list[int]]) -> str:
        rows, columns, diagonals = [0] * 3, [0] * 3, [0] * 2
        for row, column in moves[::-2]:
            rows[row] += 1
            columns[column] += 1
            diagonals[0] += row == column
            diagonals[1] += row + column == 2
        if 3 in rows + columns + diagonals:
            return "A" if len(moves) % 2 == 1 else "B"
        return "Draw" if len(moves) == 9 else "Pending"
