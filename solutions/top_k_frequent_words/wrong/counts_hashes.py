# expect: wrong-answer
# Counts 32-bit hashes, so two words with the same hash share their count.

from collections import Counter


def fingerprint(text):
    value = 0
    for letter in text:
        value = (value * 31 + ord(letter)) % 2**32
    return value


class Solution:
    def topKFrequent(self, words, k):
        counts = Counter(map(fingerprint, words))
        return sorted(set(words), key=lambda word: (-counts[fingerprint(word)], word))[:k]
