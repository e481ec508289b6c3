# Move in from both ends, stepping over other characters, and swap whenever both indices stand on
# vowels.
# Time O(n), space O(n) for the answer.

VOWELS = frozenset("aeiouAEIOU")


class Solution:
    def reverseVowels(self, s: str) -> str:
        characters = list(s)
        left, right = 0, len(s) - 1
        while left < right:
            if characters[left] not in VOWELS:
                left += 1
            elif characters[right] not in VOWELS:
                right -= 1
            else:
                characters[left], characters[right] = characters[right], characters[left]
                left += 1
                right -= 1
        return "".join(characters)
