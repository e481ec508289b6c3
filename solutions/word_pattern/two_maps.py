# Pair each letter with the first word that it meets, and each word with its first letter. Every
# later place must agree with both.
# Time O(n), space O(n).


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        word_of: dict[str, str] = {}
        letter_of: dict[str, str] = {}
        for letter, word in zip(pattern, words):
            if word_of.setdefault(letter, word) != word:
                return False
            if letter_of.setdefault(word, letter) != letter:
                return False
        return True
