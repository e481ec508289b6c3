# Mistake: It strips a hand-written list of punctuation that lacks the backslash.
# Breaks on: A palindrome with a backslash off its centre.

class Solution:
    def isPalindrome(self, s: str) -> bool:
        ignored = set(" !\"#$%&'()*+,-./:;<=>?@[]^_`{|}~")
        kept = [ch for ch in s.lower() if ch not in ignored]
        return kept == kept[::-1]
