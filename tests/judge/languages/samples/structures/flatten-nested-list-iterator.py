# LeetCode's comment, made into code.
class NestedInteger:
    def isInteger(self) -> bool:
        """True if this holds a single integer."""


class NestedIterator:
    def __init__(self, nestedList: [NestedInteger]):
        self.stack = nestedList[::-1]

    def next(self) -> int:
        self.hasNext()
        # LeetCode takes this for the integer that it holds.
        return self.stack.pop()

    def hasNext(self) -> bool:
        while self.stack and not self.stack[-1].isInteger():
            assert isinstance(self.stack[-1], NestedInteger)
            self.stack += self.stack.pop().getList()[::-1]
        return bool(self.stack)
