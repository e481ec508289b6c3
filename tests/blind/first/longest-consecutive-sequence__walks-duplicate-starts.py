# Mistake: It loops over the list and not the set, so a repeated start is walked again each time.
# Breaks on: A long run whose first value is repeated very many times.

class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        values = set(nums)
        best = 0
        for x in nums:
            if x - 1 not in values:
                end = x
                while end in values:
                    end += 1
                best = max(best, end - x)
        return best
