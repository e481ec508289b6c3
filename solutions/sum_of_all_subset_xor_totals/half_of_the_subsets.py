# A bit that occurs in any number is set in the XOR of exactly half of the 2^n subsets.
# Time O(n), extra space O(1).


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        present = 0
        for number in nums:
            present |= number
        return present << (len(nums) - 1)
