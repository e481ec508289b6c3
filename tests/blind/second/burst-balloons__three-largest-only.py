# Mistake: Only the three largest balloons of a range are tried as the last to burst.
# Breaks on: It fails on a range whose best last balloon is a small one.
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        row = [1] + [x for x in nums if x] + [1]

        @cache
        def best(lo, hi):
            candidates = heapq.nlargest(3, range(lo + 1, hi), key=row.__getitem__)
            return max(
                (
                    best(lo, i) + best(i, hi) + row[lo] * row[i] * row[hi]
                    for i in candidates
                ),
                default=0,
            )

        return best(0, len(row) - 1)
