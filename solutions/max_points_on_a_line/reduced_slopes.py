# From each point, count the later ones by direction. A direction is the step to the point in
# lowest terms and with a fixed sign, so equal slopes have equal keys.
# Time O(n^2 log c) for coordinates up to c, space O(n).

from collections import Counter
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        def direction(run: int, rise: int) -> tuple[int, int]:
            divisor = gcd(run, rise)
            run, rise = run // divisor, rise // divisor
            return max((run, rise), (-run, -rise))

        most = 1
        for index, (x, y) in enumerate(points):
            counts = Counter(direction(far_x - x, far_y - y) for far_x, far_y in points[index + 1 :])
            most = max(most, 1 + max(counts.values(), default=0))
        return most
