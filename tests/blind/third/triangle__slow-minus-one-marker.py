class Solution:
    def minimumTotal(self, triangle: List[List[int]]) -> int:
        n = len(triangle)
        memo = [[-1] * n for _ in range(n)]

        def best(r, i):
            if r == n - 1:
                return triangle[r][i]
            if memo[r][i] == -1:
                memo[r][i] = triangle[r][i] + min(best(r + 1, i), best(r + 1, i + 1))
            return memo[r][i]

        return best(0, 0)
