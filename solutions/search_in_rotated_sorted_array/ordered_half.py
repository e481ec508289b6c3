# One side of the middle is always in order, and its ends show whether the
# target is in it.
# Time O(log n), space O(1).


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[low] <= nums[middle]:
                go_left = nums[low] <= target < nums[middle]
            else:
                go_left = not nums[middle] < target <= nums[high - 1]
            if go_left:
                high = middle
            else:
                low = middle + 1
        return -1
