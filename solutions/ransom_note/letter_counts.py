# Count the letters of the magazine, and spend one for each letter of the note.
# Time O(n + m), space O(1) for 26 counts.

from collections import Counter


class Solution:
    def canConstruct(self, ransomNote: str, magazine: str) -> bool:
        stock = Counter(magazine)
        for letter in ransomNote:
            if stock[letter] == 0:
                return False
            stock[letter] -= 1
        return True
