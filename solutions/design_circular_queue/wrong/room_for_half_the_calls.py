# expect: runtime-error
# Never reuses a slot, and expects at most half of the 3,000 calls to add an item. Up to 2,000 can.
class MyCircularQueue:
    def __init__(self, k: int):
        self.slots, self.capacity = [0] * 1501, k
        self.head = self.tail = 0

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.slots[self.tail] = value
        self.tail += 1
        return True

    def deQueue(self) -> bool:
        if self.isEmpty():
            return False
        self.head += 1
        return True

    def Front(self) -> int:
        return -1 if self.isEmpty() else self.slots[self.head]

    def Rear(self) -> int:
        return -1 if self.isEmpty() else self.slots[self.tail - 1]

    def isEmpty(self) -> bool:
        return self.head == self.tail

    def isFull(self) -> bool:
        return self.tail - self.head == self.capacity
