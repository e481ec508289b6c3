# Mistake: It compares only the lengths, the sums and the sums of squares of the character codes.
# Breaks on: Different letters whose first two power sums agree.

class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        def signature(word):
            codes = [ord(c) for c in word]
            return len(codes), sum(codes), sum(c * c for c in codes)

        return signature(s) == signature(t)
