# Walking uphill always ends at a peak, so keep the half into which the slope
# at the middle rises.
# Time O(log n), extra space O(1).


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < nums[middle + 1]:
                low = middle + 1
            else:
                high = middle
        return low
