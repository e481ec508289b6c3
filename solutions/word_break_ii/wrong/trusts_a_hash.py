# expect: wrong-answer
# Keeps only a 32-bit hash of each word, so a piece with the same hash passes for it.


def fingerprint(word: str) -> int:
    value = 0
    for letter in word:
        value = (value * 26 + ord(letter) - 96) % 2**32
    return value


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        known = set(map(fingerprint, wordDict))
        sentences: list[list[list[str]]] = [[] for _ in s] + [[[]]]
        for start in reversed(range(len(s))):
            for end in range(start + 1, len(s) + 1):
                if fingerprint(s[start:end]) in known:
                    sentences[start] += [[s[start:end], *rest] for rest in sentences[end]]
        return [" ".join(words) for words in sentences[0]]
