# Mark one island depth first, and spread from it breadth first to the other. It takes O(n^2) time and space.
class Solution:
    def shortestBridge(self, grid: List[List[int]]) -> int:
        n = len(grid)
        directions = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        visited = set()

        def dfs(r, c):
            if not (0 <= r < n and 0 <= c < n) or grid[r][c] == 0 or (r, c) in visited:
                return
            visited.add((r, c))
            for dr, dc in directions:
                dfs(r + dr, c + dc)

        dfs(*next((r, c) for r in range(n) for c in range(n) if grid[r][c]))
        queue = deque(visited)
        steps = 0
        while queue:
            for _ in range(len(queue)):
                r, c = queue.popleft()
                for dr, dc in directions:
                    nr, nc = r + dr, c + dc
                    if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in visited:
                        if grid[nr][nc] == 1:
                            return steps
                        visited.add((nr, nc))
                        queue.append((nr, nc))
            steps += 1
        return -1
