# Extend the string by an opening bracket while any is left, and by a closing
# one while more closing than opening brackets are left.
# Time O(n) for each string returned, extra space O(n).


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        strings = []
        text: list[str] = []

        def extend(to_open: int, to_close: int) -> None:
            if to_close == 0:
                strings.append("".join(text))
            if to_open > 0:
                text.append("(")
                extend(to_open - 1, to_close)
                text.pop()
            if to_close > to_open:
                text.append(")")
                extend(to_open, to_close - 1)
                text.pop()

        extend(n, n)
        return strings
