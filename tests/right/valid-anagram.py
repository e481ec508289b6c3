# Compare the letter counts of the two words. It takes O(n) time and O(1) space.
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return Counter(s) == Counter(t)
