# Mistake: Only choices that take every second house, with at most one longer gap, are tried.
# Breaks on: It fails on a best choice with two gaps of two houses.
class Solution:
    def rob(self, nums: List[int]) -> int:
        best = max(sum(nums[::2]), sum(nums[1::2]))
        for i in range(len(nums)):
            best = max(best, sum(nums[i::-2]) + sum(nums[i + 3 :: 2]))
        return best
