# Mistake: Only the three most common letters of the whole string are tried as the target.
# Breaks on: It fails on a best stretch made of a letter that is rare overall.
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        best = 0
        for letter, _ in Counter(s).most_common(3):
            left = changed = 0
            for right, ch in enumerate(s):
                changed += ch != letter
                while changed > k:
                    changed -= s[left] != letter
                    left += 1
                best = max(best, right - left + 1)
        return best
