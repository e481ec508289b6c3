# Skip the spaces, take a sign, and append digits to the value. Stop at a limit as soon as the
# value passes it, since more digits only take it further.
# Time O(n), space O(1).

LEAST, GREATEST = -(2**31), 2**31 - 1


class Solution:
    def myAtoi(self, s: str) -> int:
        index = 0
        while s.startswith(" ", index):
            index += 1
        sign = -1 if s.startswith("-", index) else 1
        if s.startswith(("+", "-"), index):
            index += 1
        value = 0
        while index < len(s) and s[index].isdigit():
            value = value * 10 + sign * int(s[index])
            if not LEAST <= value <= GREATEST:
                return LEAST if sign < 0 else GREATEST
            index += 1
        return value
