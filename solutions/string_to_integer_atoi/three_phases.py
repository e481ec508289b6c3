# Skip the spaces, take a sign, and append digits to the value. Stop at a limit as soon as the
# value passes it, since more digits only take it further.
# Time O(n), space O(n) for the trimmed copy.

LEAST, GREATEST = -(2**31), 2**31 - 1


class Solution:
    def myAtoi(self, s: str) -> int:
        text = s.lstrip(" ")
        sign = -1 if text.startswith("-") else 1
        if text.startswith(("+", "-")):
            text = text[1:]
        value = 0
        for character in text:
            if not character.isdigit():
                break
            value = value * 10 + sign * int(character)
            if not LEAST <= value <= GREATEST:
                return LEAST if sign < 0 else GREATEST
        return value
