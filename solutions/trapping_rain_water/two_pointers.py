# Walk in from both ends, always on the lower side. The other side is at least as tall, so the
# water stands at the highest column taken so far.
# Time O(n), space O(1).


class Solution:
    def trap(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        level = water = 0
        while left < right:
            if height[left] < height[right]:
                lower = height[left]
                left += 1
            else:
                lower = height[right]
                right -= 1
            level = max(level, lower)
            water += level - lower
        return water
