# expect: wrong-answer
# Tries only the values at the two ends and in the middle, and the majority may avoid them all.
class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        sample = {*nums[:100], nums[len(nums) // 2], *nums[-100:]}
        return max(sample, key=nums.count)
