# Go through the balloons by end. Shoot at the end of each one that the last
# arrow missed, which is as far right as an arrow for it can be.
# Time O(n log n), extra space O(1) besides the sort.


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        points.sort(key=lambda balloon: balloon[1])
        arrows, shot = 1, points[0][1]
        for start, end in points:
            if start > shot:
                arrows += 1
                shot = end
        return arrows
