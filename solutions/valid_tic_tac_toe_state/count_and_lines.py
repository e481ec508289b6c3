# X has as many marks as O or one more, and a player with a line must have moved last.
# Constant time and space.


class Solution:
    def validTicTacToe(self, board: list[str]) -> bool:
        lines = [*board, *("".join(column) for column in zip(*board))]
        lines.append("".join(board[index][index] for index in range(3)))
        lines.append("".join(board[index][2 - index] for index in range(3)))
        lead = sum(row.count("X") - row.count("O") for row in board)
        if lead == 0:
            return "XXX" not in lines
        return lead == 1 and "OOO" not in lines
