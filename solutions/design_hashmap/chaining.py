# A key's remainder by a prime picks a short list of pairs, which is searched for the key.
# Time O(1 + n / b) a call on average for n keys in b buckets, space O(n + b).

BUCKETS = 2003


class MyHashMap:
    def __init__(self) -> None:
        self.buckets: list[list[tuple[int, int]]] = [[] for _ in range(BUCKETS)]

    def put(self, key: int, value: int) -> None:
        self.remove(key)
        self.buckets[key % BUCKETS].append((key, value))

    def get(self, key: int) -> int:
        return next((value for other, value in self.buckets[key % BUCKETS] if other == key), -1)

    def remove(self, key: int) -> None:
        bucket = self.buckets[key % BUCKETS]
        bucket[:] = [(other, value) for other, value in bucket if other != key]
