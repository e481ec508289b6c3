# Mistake: When runs are joined, the new length is written at the new value and the left end, but not the right end.
# Breaks on: It fails on a run that is joined in the middle and later extended on the right.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        length = {}
        best = 0
        for x in nums:
            if x in length:
                continue
            left, right = length.get(x - 1, 0), length.get(x + 1, 0)
            total = left + right + 1
            length[x] = length[x - left] = total
            best = max(best, total)
        return best
