# Mistake: The square to the left is looked up without a lower bound, so a negative column wraps round to the far side.
# Breaks on: It fails on points near opposite edges of the plane.
class DetectSquares:
    def __init__(self):
        self.columns = [Counter() for _ in range(1001)]

    def add(self, point: List[int]) -> None:
        self.columns[point[0]][point[1]] += 1

    def count(self, point: List[int]) -> int:
        x, y = point
        total = 0
        for other, copies in self.columns[x].items():
            side = abs(other - y)
            for far in (x - side, x + side):
                if side and far <= 1000:
                    total += copies * self.columns[far][y] * self.columns[far][other]
        return total
