# Swap each remaining number into the next place, arrange the rest, and swap it back.
# Time O(n * n!), space O(n) beside the answer.


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def arrange(placed: int) -> None:
            if placed == len(nums):
                found.append(nums.copy())
            for index in range(placed, len(nums)):
                nums[placed], nums[index] = nums[index], nums[placed]
                arrange(placed + 1)
                nums[placed], nums[index] = nums[index], nums[placed]

        arrange(0)
        return found
