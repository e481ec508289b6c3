# The answer is at most n + 1, so only the values 1 to n matter. Swap each to the index one below
# it, and then find the first place that lacks its value.
# Time O(n), space O(1).


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for index in range(n):
            while 1 <= nums[index] <= n and nums[nums[index] - 1] != nums[index]:
                home = nums[index] - 1
                nums[index], nums[home] = nums[home], nums[index]
        for value, found in enumerate(nums, start=1):
            if found != value:
                return value
        return n + 1
