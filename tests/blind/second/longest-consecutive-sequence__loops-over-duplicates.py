# Mistake: The loop runs over the list instead of the set, so a repeated start walks its run again.
# Breaks on: It fails on a long run whose first value is repeated many times.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        values = set(nums)
        best = 0
        for start in nums:
            if start - 1 not in values:
                end = start
                while end in values:
                    end += 1
                best = max(best, end - start)
        return best
