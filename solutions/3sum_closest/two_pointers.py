# Sort, fix the least value of a triple, and close in on the other two from both ends of the rest.
# A sum that is too small rules out the left end, and one too large the right.
# Time O(n^2), extra space O(1) besides the sort.


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        nums.sort()
        nearest = sum(nums[:3])
        for first in range(len(nums) - 2):
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = nums[first] + nums[left] + nums[right]
                if abs(total - target) < abs(nearest - target):
                    nearest = total
                if total < target:
                    left += 1
                else:
                    right -= 1
        return nearest
