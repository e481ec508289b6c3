# Search the positions breadth first, each flattened to six places.
# At most 360 positions can be reached.

from collections import deque


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        neighbours = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]
        start = tuple(board[0] + board[1])
        seen = {start}
        queue = deque([(start, 0)])
        while queue:
            tiles, moves = queue.popleft()
            if tiles == (1, 2, 3, 4, 5, 0):
                return moves
            gap = tiles.index(0)
            for place in neighbours[gap]:
                slid = list(tiles)
                slid[gap], slid[place] = slid[place], slid[gap]
                position = tuple(slid)
                if position not in seen:
                    seen.add(position)
                    queue.append((position, moves + 1))
        return -1
