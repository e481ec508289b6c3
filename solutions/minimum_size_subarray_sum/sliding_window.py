# Extend a window to the right. While its sum reaches the target, note its
# length and drop its first item.
# Time O(n), extra space O(1).


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest = len(nums) + 1
        start = total = 0
        for end, value in enumerate(nums):
            total += value
            while total >= target:
                shortest = min(shortest, end - start + 1)
                total -= nums[start]
                start += 1
        return shortest if shortest <= len(nums) else 0
