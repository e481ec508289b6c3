from collections import deque


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        queue = deque([(0, 0, 0)])
        seen = {(0, 0)}
        while queue:
            a, b, d = queue.popleft()
            if (a, b) == (x, y):
                return d
            for da, db in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
                p = (a + da, b + db)
                if 0 <= p[0] <= x + 4 and 0 <= p[1] <= y + 4 and p not in seen:
                    seen.add(p)
                    queue.append((p[0], p[1], d + 1))
        return -1
