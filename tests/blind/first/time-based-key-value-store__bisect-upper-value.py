# Mistake: The search pairs the timestamp with the string z as if no value could sort after it.
# Breaks on: A value that starts with z and is longer, read at its exact timestamp.

from bisect import bisect_right
from collections import defaultdict


class TimeMap:
    def __init__(self):
        self.store = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.store[key].append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        entries = self.store[key]
        i = bisect_right(entries, (timestamp, "z"))
        return entries[i - 1][1] if i else ""
