# Mistake: The distinct values are taken from a set, whose order is assumed to be increasing for non-negative integers.
# Breaks on: It fails on values that are larger than the set's table.
class Solution:
    def removeDuplicates(self, nums: List[int]) -> int:
        negative = sorted({x for x in nums if x < 0})
        nums[:] = negative + list({x for x in nums if x >= 0})
        return len(nums)
