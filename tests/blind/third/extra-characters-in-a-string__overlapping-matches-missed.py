import re

class Solution:
    def minExtraChar(self, s: str, dictionary: List[str]) -> int:
        n = len(s)
        starts = [[] for _ in range(n + 1)]
        for w in dictionary:
            for m in re.finditer(w, s):
                starts[m.end()].append(m.start())
        dp = [0] * (n + 1)
        for i in range(1, n + 1):
            dp[i] = min([dp[i - 1] + 1] + [dp[j] for j in starts[i]])
        return dp[n]
