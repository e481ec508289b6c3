# Mistake: The search uses the value z as an upper bound, but longer values that start with z sort after it.
# Breaks on: It fails on a get at the exact time of a value that starts with z.
class TimeMap:
    def __init__(self):
        self.store = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.store[key].append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.store[key]
        i = bisect.bisect_right(history, (timestamp, "z"))
        return history[i - 1][1] if i else ""
