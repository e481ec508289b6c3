# Mistake: The current end is tested for truth, so an interval that ends at zero is never merged.
# Breaks on: The interval from zero to zero beside another that starts at zero.

class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        result, reach = [], None
        for start, end in sorted(intervals):
            if reach and start <= reach:
                result[-1][1] = reach = max(reach, end)
            else:
                result.append([start, end])
                reach = end
        return result
