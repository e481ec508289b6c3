# Mistake: Seen values are marked by negating a slot, and a slot that holds zero cannot be marked, so it is taken as seen.
# Breaks on: An array whose zero sits at the index of the missing number.

class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        n = len(nums)
        if 0 not in nums:
            return 0
        for x in nums:
            if abs(x) < n:
                nums[abs(x)] = -abs(nums[abs(x)])
        for i, x in enumerate(nums):
            if x > 0:
                return i
        return n
