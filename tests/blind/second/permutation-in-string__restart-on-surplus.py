# Mistake: When a letter is in surplus, the window restarts at that letter instead of shrinking.
# Breaks on: It fails on a match that overlaps a failed attempt.
class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        need = Counter(s1)
        window = Counter()
        for ch in s2:
            if window[ch] >= need[ch]:
                window.clear()
            if need[ch]:
                window[ch] += 1
            if window == need:
                return True
        return False
