# Mistake: The counts are reduced modulo 1000000007 out of habit, although the answer may be larger.
# Breaks on: It fails on a grid with between one and two billion routes.
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        MOD = 10**9 + 7
        ways = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for row in obstacleGrid:
            for c, blocked in enumerate(row):
                if blocked:
                    ways[c] = 0
                elif c:
                    ways[c] = (ways[c] + ways[c - 1]) % MOD
        return ways[-1]
