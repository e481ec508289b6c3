# Mistake: After a step the left pointer skips every line that is not taller than the one it left by more than one.
# Breaks on: A best container whose left line is exactly one taller than an earlier line.

class Solution:
    def maxArea(self, height: List[int]) -> int:
        left, right, best = 0, len(height) - 1, 0
        while left < right:
            low = min(height[left], height[right])
            best = max(best, low * (right - left))
            if height[left] == low:
                while left < right and height[left] <= low + 1:
                    left += 1
            else:
                right -= 1
        return best
