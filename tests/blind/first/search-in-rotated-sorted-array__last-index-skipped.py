# Mistake: The search for the rotation point stops one place early, so a drop at the very last place of a long array is missed.
# Breaks on: An array of five or more whose smallest value is last.

from bisect import bisect_left


class Solution:
    def search(self, nums: List[int], target: int) -> int:
        n = len(nums)
        if n < 5:
            return nums.index(target) if target in nums else -1
        pivot = bisect_left(range(n - 1), True, key=lambda i: nums[i] < nums[0])
        if pivot == n - 1:
            pivot = n
        lo, hi = (0, pivot) if target >= nums[0] else (pivot, n)
        at = bisect_left(nums, target, lo, hi)
        return at if at < hi and nums[at] == target else -1
