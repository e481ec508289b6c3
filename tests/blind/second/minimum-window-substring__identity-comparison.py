# Mistake: Two counts are compared with is, which works only for the small integers that Python caches.
# Breaks on: It fails on a target that needs one letter more than 256 times.
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        need = Counter(t)
        have = Counter()
        formed = left = 0
        best = None
        for right, ch in enumerate(s):
            have[ch] += 1
            if have[ch] is need[ch]:
                formed += 1
            while formed == len(need):
                if best is None or right + 1 - left < best[1] - best[0]:
                    best = (left, right + 1)
                have[s[left]] -= 1
                if have[s[left]] < need[s[left]]:
                    formed -= 1
                left += 1
        return s[best[0] : best[1]] if best else ""
