# The answer is the first index whose item is not less than the target, or the length if there is
# none. Halve the range that holds it.
# Time O(log n), space O(1).


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle
        return low
