# Only the latest term can still be multiplied or divided, so keep it apart
# from the sum of the finished ones. Apply each operator when the number after
# it ends.
# Time O(n), extra space O(1).

from itertools import chain


class Solution:
    def calculate(self, s: str) -> int:
        total = term = number = 0
        operator = "+"
        for symbol in chain(s, "+"):  # The extra operator ends the last number.
            if symbol.isdigit():
                number = number * 10 + int(symbol)
            elif symbol != " ":
                if operator == "*":
                    term *= number
                elif operator == "/":
                    # // rounds down, which is away from zero for a negative term.
                    term = term // number if term >= 0 else -(-term // number)
                else:
                    total += term
                    term = number if operator == "+" else -number
                number, operator = 0, symbol
        return total + term
