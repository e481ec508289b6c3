class Solution:
    def combinationSum4(self, nums: List[int], target: int) -> int:
        memo = [0] * (target + 1)
        memo[0] = 1

        def count(t):
            if not memo[t]:
                memo[t] = sum(count(t - v) for v in nums if v <= t)
            return memo[t]

        return count(target)
