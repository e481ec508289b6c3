# Search outwards from 0000, with the dead ends marked as if already visited.
# Time and extra space O(c) for the c = 10,000 codes.

from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        closed = {int(code) for code in deadends}
        if 0 in closed:
            return -1
        closed.add(0)
        goal = int(target)
        queue = deque([(0, 0)])
        while queue:
            code, moves = queue.popleft()
            if code == goal:
                return moves
            for unit in 1, 10, 100, 1000:
                digit = code // unit % 10
                for turned in (digit + 1) % 10, (digit - 1) % 10:
                    neighbour = code + (turned - digit) * unit
                    if neighbour not in closed:
                        closed.add(neighbour)
                        queue.append((neighbour, moves + 1))
        return -1
