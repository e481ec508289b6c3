# expect: wrong-answer
# Pushes the largest 32-bit integer to mark an open bracket, though a term can have that value.

import re

BRACKET = 2**31 - 1


class Solution:
    def calculate(self, s: str) -> int:
        stack: list[int] = []
        sign = 1
        for token in re.findall(r"\d+|\S", s):
            if token == "(":
                stack += [sign, BRACKET]
            elif token == ")":
                total = 0
                while (term := stack.pop()) != BRACKET:
                    total += term
                stack[-1] *= total
            elif token.isdigit():
                stack.append(sign * int(token))
            sign = -1 if token == "-" else 1
        return sum(stack)
