# A key's remainder by a prime picks one of many short lists, and only that list is searched.
# Time O(1 + n / b) a call on average for n keys in b buckets, space O(n + b).

BUCKETS = 2003


class MyHashSet:
    def __init__(self) -> None:
        self.buckets: list[list[int]] = [[] for _ in range(BUCKETS)]

    def add(self, key: int) -> None:
        if not self.contains(key):
            self.buckets[key % BUCKETS].append(key)

    def remove(self, key: int) -> None:
        if self.contains(key):
            self.buckets[key % BUCKETS].remove(key)

    def contains(self, key: int) -> bool:
        return key in self.buckets[key % BUCKETS]
