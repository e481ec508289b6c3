# Walk one index to the end of the longer word, and take a letter from each word that reaches so
# far.
# Time O(n + m), space O(n + m) for the answer.


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        merged = []
        for index in range(max(len(word1), len(word2))):
            if index < len(word1):
                merged.append(word1[index])
            if index < len(word2):
                merged.append(word2[index])
        return "".join(merged)
