# XOR all the values with 0 to n. Each number that is present appears twice and
# cancels.
# Time O(n), space O(1).


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = 0
        for number, value in enumerate(nums, start=1):
            missing ^= number ^ value
        return missing
