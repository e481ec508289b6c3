# The k-th copy of a value goes on the k-th stack. The top of the last stack is then the newest of
# the commonest values.
# Time O(1) a call, space O(n).

from collections import Counter


class FreqStack:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.levels: list[list[int]] = []

    def push(self, val: int) -> None:
        if self.counts[val] == len(self.levels):
            self.levels.append([])
        self.levels[self.counts[val]].append(val)
        self.counts[val] += 1

    def pop(self) -> int:
        val = self.levels[-1].pop()
        if not self.levels[-1]:
            self.levels.pop()
        self.counts[val] -= 1
        return val
