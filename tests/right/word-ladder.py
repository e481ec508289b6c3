# Search breadth first, trying every letter in every position. It takes O(26 n L^2) time for n words of length L.
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for ch in string.ascii_lowercase:
                    candidate = word[:i] + ch + word[i + 1 :]
                    if candidate in words:
                        words.remove(candidate)
                        queue.append((candidate, length + 1))
        return 0
