# Kadane's algorithm: the best run that ends at an item extends the previous one only if that
# one's sum is positive.
# Time O(n), space O(1).


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[0], 0
        for number in nums:
            ending_here = max(ending_here, 0) + number
            best = max(best, ending_here)
        return best
