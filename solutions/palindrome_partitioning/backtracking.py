# Take each prefix that is a palindrome as the next piece, and cut the rest in the same way.
# Time O(n * 2^n), space O(n) beside the answer.


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found: list[list[str]] = []
        pieces: list[str] = []

        def cut(start: int) -> None:
            if start == len(s):
                found.append(pieces.copy())
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut(end)
                    pieces.pop()

        cut(0)
        return found
