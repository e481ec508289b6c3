# Count the six subtractive pairs as symbols, and always write the greatest symbol that fits.
# Time O(1), space O(1), as a numeral has at most 15 letters.

SYMBOLS = [
    (1000, "M"),
    (900, "CM"),
    (500, "D"),
    (400, "CD"),
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
]


class Solution:
    def intToRoman(self, num: int) -> str:
        parts = []
        for value, symbol in SYMBOLS:
            copies, num = divmod(num, value)
            parts.append(symbol * copies)
        return "".join(parts)
