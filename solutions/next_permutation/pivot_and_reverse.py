# The longest tail that never rises cannot grow. Swap the value before it with the last greater
# value in it, and reverse the tail to make it least.
# Time O(n), space O(1).


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        tail = len(nums) - 1
        while tail > 0 and nums[tail - 1] >= nums[tail]:
            tail -= 1
        if tail > 0:
            pivot, successor = tail - 1, len(nums) - 1
            while nums[successor] <= nums[pivot]:
                successor -= 1
            nums[pivot], nums[successor] = nums[successor], nums[pivot]
        left, right = tail, len(nums) - 1
        while left < right:
            nums[left], nums[right] = nums[right], nums[left]
            left += 1
            right -= 1
