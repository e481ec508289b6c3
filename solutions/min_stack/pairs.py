# Store each value with the minimum of the stack up to it.
# Time O(1) a call, space O(n).


class MinStack:
    def __init__(self) -> None:
        self.items: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        least = min(val, self.getMin()) if self.items else val
        self.items.append((val, least))

    def pop(self) -> None:
        self.items.pop()

    def top(self) -> int:
        return self.items[-1][0]

    def getMin(self) -> int:
        return self.items[-1][1]
