import re

class Solution:
    def myAtoi(self, s: str) -> int:
        m = re.match(r" *([+-]?)(\d+)", s)
        if not m:
            return 0
        sign, digits = m.groups()
        value = 2 ** 31 if len(digits) > 10 else int(digits)
        if sign == "-":
            return max(-value, -2 ** 31)
        return min(value, 2 ** 31 - 1)
