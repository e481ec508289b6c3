# Mistake: A negative floor quotient is always raised by one, even when the division is exact.
# Breaks on: It fails on an exact division with a negative result.
class Solution:
    def evalRPN(self, tokens: List[str]) -> int:
        stack = []
        for token in tokens:
            if token not in ("+", "-", "*", "/"):
                stack.append(int(token))
                continue
            b, a = stack.pop(), stack.pop()
            if token == "+":
                stack.append(a + b)
            elif token == "-":
                stack.append(a - b)
            elif token == "*":
                stack.append(a * b)
            else:
                stack.append(a // b + 1 if a * b < 0 else a // b)
        return stack[0]
