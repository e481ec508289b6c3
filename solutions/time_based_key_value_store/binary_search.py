# Each key has a list of its values, which arrive in time order and can be
# searched by halving.
# Time O(1) for set and O(log n) for get, space O(n).

from bisect import bisect_right
from collections import defaultdict


class TimeMap:
    def __init__(self) -> None:
        self.times: dict[str, list[int]] = defaultdict(list)
        self.values: dict[str, list[str]] = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        count = bisect_right(self.times.get(key, []), timestamp)
        return self.values[key][count - 1] if count else ""
