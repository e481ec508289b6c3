# A stack holds the days that no later day has matched, each with its span. A new price absorbs the
# spans of those that are no higher.
# Amortised time O(1) a call, space O(n).


class StockSpanner:
    def __init__(self) -> None:
        self.peaks: list[tuple[int, int]] = []

    def next(self, price: int) -> int:
        span = 1
        while self.peaks and self.peaks[-1][0] <= price:
            _, covered = self.peaks.pop()
            span += covered
        self.peaks.append((price, span))
        return span
