# The keys with one count share an OrderedDict, which is a doubly linked list in order of last use.
# A use moves a key to the end of the next list, and the key to remove heads the list of the least
# count.
# Time O(1) a call, space O(capacity).

from collections import OrderedDict, defaultdict


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.uses: dict[int, int] = {}
        self.lists: defaultdict[int, OrderedDict[int, int]] = defaultdict(OrderedDict)
        self.fewest = 1

    def get(self, key: int) -> int:
        if key not in self.uses:
            return -1
        uses = self.uses[key]
        value = self._remove(key)
        self._append(key, value, uses + 1)
        return value

    def put(self, key: int, value: int) -> None:
        uses = self.uses.get(key, 0)
        if uses:
            self._remove(key)
        else:
            if len(self.uses) == self.capacity:
                self._remove(next(iter(self.lists[self.fewest])))
            self.fewest = 1
        self._append(key, value, uses + 1)

    def _remove(self, key: int) -> int:
        uses = self.uses.pop(key)
        value = self.lists[uses].pop(key)
        if not self.lists[uses]:
            del self.lists[uses]
            if self.fewest == uses:
                self.fewest += 1
        return value

    def _append(self, key: int, value: int, uses: int) -> None:
        self.uses[key] = uses
        self.lists[uses][key] = value
