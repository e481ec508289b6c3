# Swap each non-zero item into the next place at the front; the zeros collect behind them.
# Time O(n), space O(1).


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        placed = 0
        for index, value in enumerate(nums):
            if value != 0:
                nums[placed], nums[index] = value, nums[placed]
                placed += 1
