# Read t once, and match each letter of s at the first chance.
# Time O(n) for n letters of t, extra space O(1).


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        matched = 0
        for letter in t:
            if matched < len(s) and s[matched] == letter:
                matched += 1
        return matched == len(s)
