# Mistake: The pointer that moves is the one whose next step gives the larger area, not the one at the lower wall.
# Breaks on: It fails on a best pair that is hidden behind a low wall.
class Solution:
    def maxArea(self, height: List[int]) -> int:
        def area(i, j):
            return (j - i) * min(height[i], height[j])

        lo, hi = 0, len(height) - 1
        best = 0
        while lo < hi:
            best = max(best, area(lo, hi))
            if area(lo + 1, hi) > area(lo, hi - 1):
                lo += 1
            else:
                hi -= 1
        return best
