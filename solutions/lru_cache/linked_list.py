# Entries form a doubly linked ring in order of use, closed by a sentinel. A
# dictionary finds the entry of a key.
# Time O(1) a call, space O(capacity).


class Entry:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key = key
        self.value = value
        self.older = self.newer = self

    def unlink(self) -> None:
        self.older.newer = self.newer
        self.newer.older = self.older


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        # The sentinel stands between the newest entry and the oldest.
        self.sentinel = Entry()

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self._make_newest(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key not in self.entries:
            if len(self.entries) == self.capacity:
                oldest = self.sentinel.newer
                oldest.unlink()
                del self.entries[oldest.key]
            self.entries[key] = Entry(key)
        entry = self.entries[key]
        entry.value = value
        self._make_newest(entry)

    def _make_newest(self, entry: Entry) -> None:
        entry.unlink()
        newest = self.sentinel.older
        entry.older, entry.newer = newest, self.sentinel
        newest.newer = self.sentinel.older = entry
