# Check each letter of the first string against the same place in all the others, and stop at the
# first place where one differs or has ended.
# Time O(n) for n letters in all, extra space O(1).


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first = strs[0]
        for column, letter in enumerate(first):
            if any(column == len(text) or text[column] != letter for text in strs):
                return first[:column]
        return first
