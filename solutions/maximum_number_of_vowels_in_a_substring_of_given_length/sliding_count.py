# Slide a window of k letters along, and adjust its count of vowels for the
# letter that enters and the one that leaves.
# Time O(n), extra space O(1).


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        vowels = most = 0
        for end, letter in enumerate(s):
            if letter in "aeiou":
                vowels += 1
            if end >= k and s[end - k] in "aeiou":
                vowels -= 1
            most = max(most, vowels)
        return most
