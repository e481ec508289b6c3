# Try each stored point as the opposite corner, and look up the other two. Adding takes O(1) time, and counting O(n).
class DetectSquares:
    def __init__(self):
        self.points = Counter()

    def add(self, point: List[int]) -> None:
        self.points[tuple(point)] += 1

    def count(self, point: List[int]) -> int:
        px, py = point
        total = 0
        for (x, y), copies in self.points.items():
            if x != px and abs(x - px) == abs(y - py):
                total += copies * self.points[(x, py)] * self.points[(px, y)]
        return total
