# Mistake: Neighbouring starred items are collapsed when the first one can be matched by the second, and the second is dropped.
# Breaks on: A starred letter followed by a starred dot.

from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        items = []
        for i, ch in enumerate(p):
            if ch == "*":
                continue
            star = p[i + 1 : i + 2] == "*"
            if star and items and items[-1][1] and ch in (".", items[-1][0]):
                continue
            items.append((ch, star))

        @cache
        def match(i, j):
            if j == len(items):
                return i == len(s)
            ch, star = items[j]
            first = i < len(s) and ch in (".", s[i])
            if star:
                return match(i, j + 1) or (first and match(i + 1, j))
            return first and match(i + 1, j + 1)

        return match(0, 0)
