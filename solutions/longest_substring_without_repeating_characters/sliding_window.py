# Keep a window with no repeat. A new character pushes its start past that character's last copy.
# Time O(n), space O(1), as the alphabet is fixed.


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        after_last: dict[str, int] = {}
        start = longest = 0
        for end, character in enumerate(s):
            start = max(start, after_last.get(character, 0))
            after_last[character] = end + 1
            longest = max(longest, end + 1 - start)
        return longest
