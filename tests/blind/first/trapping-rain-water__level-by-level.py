# Mistake: It counts the water one level at a time and scans for the outer walls afresh at each level.
# Breaks on: Tall walls in the middle of a long flat array.

class Solution:
    def trap(self, height: List[int]) -> int:
        area = 0
        for level in range(1, max(height) + 1):
            left, right = 0, len(height) - 1
            while height[left] < level:
                left += 1
            while height[right] < level:
                right -= 1
            area += right - left + 1
        return area - sum(height)
