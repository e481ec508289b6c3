# Keep a stack of rising bars, and measure each when a lower bar ends it. It takes O(n) time and space.
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        best = 0
        stack = []
        for i, h in enumerate(heights):
            start = i
            while stack and stack[-1][1] > h:
                index, height = stack.pop()
                best = max(best, height * (i - index))
                start = index
            stack.append((start, h))
        for i, h in stack:
            best = max(best, h * (len(heights) - i))
        return best
