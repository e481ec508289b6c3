# Unroll the board into a list by square number, and search breadth first over the squares where
# moves end.
# Time and extra space O(n) for n squares.

from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]  # square 0 does not exist
        for level, row in enumerate(reversed(board)):
            jumps.extend(reversed(row) if level % 2 else row)
        last = len(jumps) - 1
        moves = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if jumps[landing] == -1 else jumps[landing]
                if end not in moves:
                    moves[end] = moves[square] + 1
                    queue.append(end)
        return moves.get(last, -1)
