# The first letter of a suffix is either extra or the start of a word. Solve the suffixes from the
# shortest up.
# Time O(n * d) for d letters in the dictionary, space O(n).


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        fewest = [0] * (len(s) + 1)
        for start in reversed(range(len(s))):
            fewest[start] = fewest[start + 1] + 1
            for word in dictionary:
                if s.startswith(word, start):
                    fewest[start] = min(fewest[start], fewest[start + len(word)])
        return fewest[0]
