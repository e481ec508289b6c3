# Mistake: Zeros are filtered out, and the empty result is not handled before taking a maximum.
# Breaks on: Balloons that are all zero.

class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        a = [1] + [x for x in nums if x] + [1]
        n = len(a)
        best = [[0] * n for _ in a]
        for gap in range(2, n - 1):
            for i in range(n - gap):
                j = i + gap
                row, ends = best[i], a[i] * a[j]
                row[j] = max(row[k] + best[k][j] + ends * a[k] for k in range(i + 1, j))
        return max(best[0][k] + best[k][n - 1] + a[k] for k in range(1, n - 1))
