# From the start of a stretch, move its end on while the next value is 1 more.
# Time O(n), extra space O(1) besides the answer.


class Solution:
    def summaryRanges(self, nums: list[int]) -> list[str]:
        ranges = []
        start = 0
        while start < len(nums):
            end = start
            while end + 1 < len(nums) and nums[end] + 1 == nums[end + 1]:
                end += 1
            ranges.append(str(nums[start]) if start == end else f"{nums[start]}->{nums[end]}")
            start = end + 1
        return ranges
