# expect: runtime-error
# The stack has room for about 10^5 terms, but single digits make 150,000.
import re


class Solution:
    def calculate(self, s: str) -> int:
        terms, top = [0] * 100_005, -1
        for operator, digits in re.findall(r"(\D)(\d+)", "+" + s.replace(" ", "")):
            number = int(digits)
            if operator in "+-":
                top += 1
                terms[top] = number if operator == "+" else -number
            elif operator == "*":
                terms[top] *= number
            else:
                terms[top] = int(terms[top] / number)
        return sum(terms[: top + 1])
