# Mistake: Values are marked by negating the item at their index, but a zero cannot carry the mark and is assumed marked.
# Breaks on: It fails on a missing value whose index holds the zero.
class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        n = len(nums)
        for x in nums:
            if abs(x) < n:
                nums[abs(x)] = -abs(nums[abs(x)])
        return next((i for i, x in enumerate(nums) if x > 0), n)
