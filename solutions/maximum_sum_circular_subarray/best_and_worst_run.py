# A run that wraps round is the total less an ordinary run. One pass finds both the best and the
# worst ordinary run.
# Time O(n), extra space O(1).


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best = worst = nums[0]
        best_here = worst_here = 0
        for number in nums:
            best_here = max(best_here, 0) + number
            worst_here = min(worst_here, 0) + number
            best = max(best, best_here)
            worst = min(worst, worst_here)
        # If all are negative, the worst run is everything, and would leave nothing.
        return best if best < 0 else max(best, sum(nums) - worst)
