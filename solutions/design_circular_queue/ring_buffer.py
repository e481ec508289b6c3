# Keep k slots, the position of the front item and the number of items. Positions wrap round, so no
# item ever moves.
# Time O(1) a call, space O(k).


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.slots = [0] * k
        self.head = 0
        self.size = 0

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.slots[self._slot(self.size)] = value
        self.size += 1
        return True

    def deQueue(self) -> bool:
        if self.isEmpty():
            return False
        self.head = self._slot(1)
        self.size -= 1
        return True

    def Front(self) -> int:
        return -1 if self.isEmpty() else self.slots[self.head]

    def Rear(self) -> int:
        return -1 if self.isEmpty() else self.slots[self._slot(self.size - 1)]

    def isEmpty(self) -> bool:
        return self.size == 0

    def isFull(self) -> bool:
        return self.size == len(self.slots)

    def _slot(self, offset: int) -> int:
        return (self.head + offset) % len(self.slots)
