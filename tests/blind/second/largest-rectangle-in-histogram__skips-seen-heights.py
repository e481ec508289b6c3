# Mistake: A height is expanded only at its first bar, as if equal heights gave equal rectangles.
# Breaks on: It fails on a height whose later run is wider than its first.
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        best = 0
        seen = set()
        for i, height in enumerate(heights):
            if height in seen:
                continue
            seen.add(height)
            lo = hi = i
            while lo > 0 and heights[lo - 1] >= height:
                lo -= 1
            while hi + 1 < len(heights) and heights[hi + 1] >= height:
                hi += 1
            best = max(best, height * (hi - lo + 1))
        return best
