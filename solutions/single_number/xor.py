# XOR everything together; each pair cancels.
# Time O(n), space O(1).


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for value in nums:
            single ^= value
        return single
