class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        first = {}
        for i, (c, w) in enumerate(zip(pattern, words)):
            if first.setdefault(c, i) != first.setdefault(w, i):
                return False
        return True
