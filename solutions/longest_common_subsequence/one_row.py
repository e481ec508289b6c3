# For two prefixes, equal last letters extend the answer for both without them; otherwise one of
# the two letters goes. Keep one row of that table.
# Time O(m * n), space O(n).


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        row = [0] * (len(text2) + 1)
        for letter in text1:
            diagonal = 0
            for column, other in enumerate(text2, 1):
                above = row[column]
                row[column] = diagonal + 1 if letter == other else max(above, row[column - 1])
                diagonal = above
        return row[-1]
