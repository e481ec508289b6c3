# Add 1 for each letter of s and take 1 off for each of t; anagrams leave every count at 0.
# Time O(n), space O(1).

from string import ascii_lowercase


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        surplus = dict.fromkeys(ascii_lowercase, 0)
        for letter in s:
            surplus[letter] += 1
        for letter in t:
            surplus[letter] -= 1
        return not any(surplus.values())
