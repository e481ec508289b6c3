# Mistake: Distances are relaxed depth first, so rooms are rewritten very many times.
# Breaks on: It fails on a large open floor.
class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        m, n = len(rooms), len(rooms[0])
        stack = [(r, c) for r in range(m) for c in range(n) if rooms[r][c] == 0]
        while stack:
            r, c = stack.pop()
            for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= y < m and 0 <= x < n and rooms[y][x] > rooms[r][c] + 1:
                    rooms[y][x] = rooms[r][c] + 1
                    stack.append((y, x))
