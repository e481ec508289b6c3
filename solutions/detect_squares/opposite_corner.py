# Count the copies of each point. A stored point on a diagonal of the query fixes the other two
# corners.
# Time O(1) for add and O(n) for count, space O(n).

from collections import Counter


class DetectSquares:
    def __init__(self) -> None:
        self.copies: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        x, y = point
        self.copies[x, y] += 1

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(
            copies * self.copies[x, far_y] * self.copies[far_x, y]
            for (far_x, far_y), copies in self.copies.items()
            if far_x != x and abs(far_x - x) == abs(far_y - y)
        )
