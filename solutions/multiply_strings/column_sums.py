# Add each product of two digits to its column, then carry from the lowest
# column up.
# Time O(m n), space O(m + n).


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        columns = [0] * (len(num1) + len(num2))
        for i, a in enumerate(map(int, reversed(num1))):
            for j, b in enumerate(map(int, reversed(num2))):
                columns[i + j] += a * b
        for place in range(len(columns) - 1):
            carry, columns[place] = divmod(columns[place], 10)
            columns[place + 1] += carry
        return "".join(map(str, reversed(columns))).lstrip("0") or "0"
