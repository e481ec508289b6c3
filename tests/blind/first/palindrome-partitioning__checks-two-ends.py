# Mistake: A piece is checked by its two outer pairs and its letter parity only.
# Breaks on: A piece of eight letters whose inner part is not a palindrome but has even counts.

from collections import Counter


class Solution:
    def partition(self, s: str) -> List[List[str]]:
        def is_palindrome(piece):
            odd = sum(n % 2 for n in Counter(piece).values())
            return odd <= 1 and piece[:2] == piece[::-1][:2]

        if not s:
            return [[]]
        return [
            [s[:i]] + rest
            for i in range(1, len(s) + 1)
            if is_palindrome(s[:i])
            for rest in self.partition(s[i:])
        ]
