# Keep a string for each row, and deal the characters to them, turning at the top and the bottom.
# Time O(n + rows), space O(n + rows).


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        if numRows == 1:
            return s
        rows: list[list[str]] = [[] for _ in range(numRows)]
        row, step = 0, 1
        for character in s:
            rows[row].append(character)
            row += step
            if row in (0, numRows - 1):
                step = -step
        return "".join("".join(characters) for characters in rows)
