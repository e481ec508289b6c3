# Prefixes of lengths i and j make the first i + j letters if the last of those ends one of them
# and the rest can be made. Keep one row of that table.
# Time O(m * n), space O(n).


class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        if len(s1) + len(s2) != len(s3):
            return False
        row = [False] * (len(s2) + 1)
        for i in range(len(s1) + 1):
            for j in range(len(s2) + 1):
                from_first = i > 0 and row[j] and s1[i - 1] == s3[i + j - 1]
                from_second = j > 0 and row[j - 1] and s2[j - 1] == s3[i + j - 1]
                row[j] = i + j == 0 or from_first or from_second
        return row[-1]
