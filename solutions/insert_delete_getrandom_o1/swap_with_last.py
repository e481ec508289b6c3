# The members lie in an array, and a map holds the index of each. The last member fills the hole
# that a removed one leaves.
# Time O(1) a call on average, extra space O(n).

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.members: list[int] = []
        self.indices: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if val in self.indices:
            return False
        self.indices[val] = len(self.members)
        self.members.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.indices:
            return False
        index = self.indices.pop(val)
        last = self.members.pop()
        if last != val:
            self.members[index] = last
            self.indices[last] = index
        return True

    def getRandom(self) -> int:
        return random.choice(self.members)
