# Keep the half that can hold the target, judging by the half that is in order.
# When the first and middle items are equal, drop only the first.
# Time O(log n) without repeats and O(n) at worst, extra space O(1).


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return True
            if nums[low] == nums[middle]:
                low += 1
                continue
            if nums[low] < nums[middle]:
                goes_left = nums[low] <= target < nums[middle]
            else:
                goes_left = not nums[middle] < target <= nums[high - 1]
            if goes_left:
                high = middle
            else:
                low = middle + 1
        return False
