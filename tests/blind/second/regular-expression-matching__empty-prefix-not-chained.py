# Mistake: Any pattern prefix that ends in a star is taken to match the empty string.
# Breaks on: It fails on a required letter before a starred one that the text lacks.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        row = [True] + [ch == "*" for ch in p]
        for letter in s:
            following = [False]
            for j, ch in enumerate(p, 1):
                if ch == "*":
                    following.append(
                        following[j - 2] or (row[j] and p[j - 2] in (".", letter))
                    )
                else:
                    following.append(row[j - 1] and ch in (".", letter))
            row = following
        return row[-1]
