# Keep the sum of the current bracket and the sign of its next term. An opening
# bracket puts both aside on a stack, and a closing one adds the finished sum
# to them as one term.
# Time O(n), extra space O(n).


class Solution:
    def calculate(self, s: str) -> int:
        outer: list[tuple[int, int]] = []
        total, sign, number = 0, 1, 0
        for symbol in s:
            if symbol.isdigit():
                number = number * 10 + int(symbol)
            elif symbol in "+-":
                total += sign * number
                number = 0
                sign = 1 if symbol == "+" else -1
            elif symbol == "(":
                outer.append((total, sign))
                total, sign = 0, 1
            elif symbol == ")":
                # The bracket's value takes the place of a number.
                number = total + sign * number
                total, sign = outer.pop()
        return total + sign * number
