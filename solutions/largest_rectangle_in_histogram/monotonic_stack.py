# Keep bars of rising height on a stack, each with the leftmost place that its
# height reaches. A bar that is no taller closes their rectangles.
# Time O(n), extra space O(n).


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[tuple[int, int]] = []
        best = 0
        for index, height in enumerate([*heights, 0]):
            start = index
            while rising and rising[-1][1] >= height:
                start, taller = rising.pop()
                best = max(best, taller * (index - start))
            rising.append((start, height))
        return best
