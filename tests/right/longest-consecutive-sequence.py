# Put the values in a set, and count upward from each one that starts a run. It takes O(n) time and space.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        values = set(nums)
        longest = 0
        for num in values:
            if num - 1 not in values:
                length = 1
                while num + length in values:
                    length += 1
                longest = max(longest, length)
        return longest
