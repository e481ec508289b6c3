# Mistake: The memo key joins the index and the remaining sum without a separator.
# Breaks on: More than ten values, so that index 1 with sum 11 meets index 11 with sum 1.

class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        memo = {}

        def ways(i, left):
            if i == len(nums):
                return int(left == 0)
            key = f"{i}{left}"
            if key not in memo:
                memo[key] = ways(i + 1, left - nums[i]) + ways(i + 1, left + nums[i])
            return memo[key]

        return ways(0, target)
