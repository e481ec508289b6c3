# Read backwards: pass the spaces at the end, and count letters up to the next space.
# Time O(n), space O(1).


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        end = len(s)
        while s[end - 1] == " ":
            end -= 1
        start = end
        while start > 0 and s[start - 1] != " ":
            start -= 1
        return end - start
