# The distance between two prefixes comes from deleting, inserting or pairing their last letters.
# Keep one row of that table.
# Time O(m * n), space O(n).


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        row = list(range(len(word2) + 1))
        for letter in word1:
            diagonal = row[0]
            row[0] += 1
            for column, wanted in enumerate(word2, 1):
                above = row[column]
                row[column] = min(diagonal + (letter != wanted), above + 1, row[column - 1] + 1)
                diagonal = above
        return row[-1]
