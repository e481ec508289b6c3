# Mirror the target so that neither coordinate is negative. Search breadth first
# in the rectangle between it and the start, with a margin of two squares.
# Time and extra space O(n^2) for n = |x| + |y|.

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        moves = {(0, 0): 0}
        queue = deque([(0, 0)])
        while (x, y) not in moves:
            column, row = queue.popleft()
            for across, up in JUMPS:
                square = (column + across, row + up)
                if -2 <= square[0] <= x + 2 and -2 <= square[1] <= y + 2 and square not in moves:
                    moves[square] = moves[column, row] + 1
                    queue.append(square)
        return moves[x, y]
