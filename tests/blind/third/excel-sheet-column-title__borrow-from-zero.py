class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        digits = []
        while columnNumber:
            columnNumber, d = divmod(columnNumber, 26)
            digits.append(d)
        for i in range(len(digits) - 1):
            if digits[i] == 0:
                digits[i] = 26
                digits[i + 1] -= 1
        if digits[-1] == 0:
            digits.pop()
        return "".join(chr(64 + d) for d in reversed(digits))
