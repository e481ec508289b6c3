# Build the answer as a stack: a letter is pushed, and a star pops the latest.
# Time O(n), space O(n) for the answer.


class Solution:
    def removeStars(self, s: str) -> str:
        kept: list[str] = []
        for symbol in s:
            if symbol == "*":
                kept.pop()
            else:
                kept.append(symbol)
        return "".join(kept)
