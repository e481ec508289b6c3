# A sentence is a first word followed by a sentence for the rest. Work out the sentences of each
# suffix once, when they are first needed.
# Time and extra space O(n * 2^n) at worst for n letters, besides the set of words.

from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)

        @cache
        def sentences(suffix: str) -> list[str]:
            found = [suffix] if suffix in words else []
            for length in range(1, len(suffix)):
                word, rest = suffix[:length], suffix[length:]
                if word in words:
                    found.extend(f"{word} {tail}" for tail in sentences(rest))
            return found

        return sentences(s)
