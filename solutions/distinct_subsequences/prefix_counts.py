# Keep the number of ways to spell each prefix of t. Each letter of s extends the prefixes that
# want it, longest first so that it is used once.
# Time O(m * n), space O(n).


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for index in reversed(range(len(t))):
                if t[index] == letter:
                    ways[index + 1] += ways[index]
        return ways[-1]
