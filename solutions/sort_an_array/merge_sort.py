# Sort each half, then merge them by always taking the smaller of their front items.
# Time O(n log n), space O(n).


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        if len(nums) < 2:
            return nums
        middle = len(nums) // 2
        left, right = self.sortArray(nums[:middle]), self.sortArray(nums[middle:])
        merged = []
        from_left = from_right = 0
        while from_left < len(left) and from_right < len(right):
            if left[from_left] <= right[from_right]:
                merged.append(left[from_left])
                from_left += 1
            else:
                merged.append(right[from_right])
                from_right += 1
        return merged + left[from_left:] + right[from_right:]
