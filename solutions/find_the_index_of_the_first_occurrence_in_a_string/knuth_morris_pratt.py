# Track how much of the needle the text read so far ends with. On a mismatch, fall back to the
# longest shorter prefix that the matched part ends with, which a table holds.
# Time O(n + m), space O(m) for a needle of m letters.


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        borders = [0] * len(needle)

        def advance(matched: int, letter: str) -> int:
            while matched and needle[matched] != letter:
                matched = borders[matched - 1]
            return matched + 1 if needle[matched] == letter else 0

        for end in range(1, len(needle)):
            borders[end] = advance(borders[end - 1], needle[end])

        matched = 0
        for end, letter in enumerate(haystack):
            matched = advance(matched, letter)
            if matched == len(needle):
                return end + 1 - matched
        return -1
