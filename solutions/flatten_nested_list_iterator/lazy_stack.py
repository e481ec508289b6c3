# Keep what is left on a stack, the next item on top, and open a list only when it
# comes up.
# Time O(n) in all, extra space O(n).


class NestedIterator:
    def __init__(self, nestedList: list[NestedInteger]) -> None:
        self.waiting = nestedList[::-1]

    def next(self) -> int:
        self.hasNext()
        return self.waiting.pop().getInteger()

    def hasNext(self) -> bool:
        while self.waiting and not self.waiting[-1].isInteger():
            self.waiting.extend(reversed(self.waiting.pop().getList()))
        return bool(self.waiting)
