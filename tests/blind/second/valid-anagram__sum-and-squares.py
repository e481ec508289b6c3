# Mistake: Equal sums of the letter codes and of their squares are taken as proof of equal letters.
# Breaks on: It fails on different letters with the same sum and the same sum of squares.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        def signature(word):
            codes = [ord(ch) for ch in word]
            return len(codes), sum(codes), sum(x * x for x in codes)

        return signature(s) == signature(t)
