# The first house or the last is left alone, and without it the circle is a row. Solve both rows.
# Time O(n), space O(1).


class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(houses: range) -> int:
            two_back = best = 0
            for house in houses:
                two_back, best = best, max(best, two_back + nums[house])
            return best

        if len(nums) == 1:
            return nums[0]
        return max(rob_row(range(len(nums) - 1)), rob_row(range(1, len(nums))))
