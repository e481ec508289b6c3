# A prefix can be cut if it is a shorter such prefix followed by a word. Only pieces as long as the
# longest word need looking up.
# Time O(d + n * w^2) for a dictionary of size d and words of up to w letters, space O(d + n).


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        can_cut = [True]
        for end in range(1, len(s) + 1):
            starts = range(max(0, end - longest), end)
            can_cut.append(any(can_cut[start] and s[start:end] in words for start in starts))
        return can_cut[-1]
