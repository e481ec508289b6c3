# Push numbers. An operator pops its right operand, then its left, and pushes
# the result.
# Time O(n), extra space O(n).

from operator import add, mul, sub
from typing import Callable


def divide(left: int, right: int) -> int:
    """Rounds toward zero, where // rounds down."""
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": add, "-": sub, "*": mul, "/": divide}


class Solution:
    def evalRPN(self, tokens: list[str]) -> int:
        stack: list[int] = []
        for token in tokens:
            if token in OPERATIONS:
                right, left = stack.pop(), stack.pop()
                stack.append(OPERATIONS[token](left, right))
            else:
                stack.append(int(token))
        return stack[0]
