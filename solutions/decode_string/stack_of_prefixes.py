# An opening bracket puts the text so far and the count on a stack. The closing
# one repeats what was built since, and appends it to that text.
# Time O(d L) for depth d and an answer of L letters, space O(L).


class Solution:
    def decodeString(self, s: str) -> str:
        outer: list[tuple[str, int]] = []
        text, count = "", 0
        for symbol in s:
            if symbol.isdigit():
                count = count * 10 + int(symbol)
            elif symbol == "[":
                outer.append((text, count))
                text, count = "", 0
            elif symbol == "]":
                before, times = outer.pop()
                text = before + text * times
            else:
                text += symbol
        return text
