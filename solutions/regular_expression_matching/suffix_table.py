# Decide for every suffix of the text and of the pattern whether they match. A starred unit is
# either skipped, or takes one letter and stays.
# Time O(m * n), space O(m * n).


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        # matches[i][j] says whether p[j:] matches s[i:].
        matches = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        matches[len(s)][len(p)] = True
        for i in reversed(range(len(s) + 1)):
            for j in reversed(range(len(p))):
                fits = i < len(s) and p[j] in (".", s[i])
                if p.startswith("*", j + 1):
                    matches[i][j] = matches[i][j + 2] or (fits and matches[i + 1][j])
                else:
                    matches[i][j] = fits and matches[i + 1][j + 1]
        return matches[0][0]
