# expect: wrong-answer
# The labels are joined with no separator, so 1, 11 reads the same as 11, 1.
class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        def pattern(text: str) -> str:
            labels: dict[str, int] = {}
            return "".join(str(labels.setdefault(letter, len(labels))) for letter in text)

        return pattern(s) == pattern(t)
