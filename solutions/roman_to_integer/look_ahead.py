# Subtract a symbol that stands just before a greater one, and add every other.
# Time O(n), space O(1).

VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


class Solution:
    def romanToInt(self, s: str) -> int:
        total = 0
        for index, symbol in enumerate(s):
            value = VALUES[symbol]
            if index + 1 < len(s) and VALUES[s[index + 1]] > value:
                total -= value
            else:
                total += value
        return total
