# expect: wrong-answer
# The queue has room for 48 items and silently drops the oldest, but 100 calls can push 50 and pop them all.
from collections import deque


class MyStack:
    def __init__(self) -> None:
        self.queue: deque[int] = deque(maxlen=48)

    def push(self, x: int) -> None:
        self.queue.append(x)

    def pop(self) -> int:
        self.queue.rotate(1)
        return self.queue.popleft() if self.queue else -1

    def top(self) -> int:
        return self.queue[-1]

    def empty(self) -> bool:
        return not self.queue
