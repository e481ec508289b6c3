# The copies start at the first item that is at least the target, and end before the first that is
# at least target + 1.
# Time O(log n), space O(1).


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def first_at_least(bound: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                middle = (low + high) // 2
                if nums[middle] < bound:
                    low = middle + 1
                else:
                    high = middle
            return low

        start, end = first_at_least(target), first_at_least(target + 1)
        return [start, end - 1] if start < end else [-1, -1]
