class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        n = min(len(word1), len(word2))
        longer = max(word1, word2, key=len)
        merged = "".join(a + b for a, b in zip(word1, word2))
        return merged + longer.replace(longer[:n], "")
