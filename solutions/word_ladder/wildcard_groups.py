# Words that agree everywhere but in one position form a group of neighbours. Search breadth
# first, and use each group only once.
# Time and space O(n * w^2) for n words of w letters.

from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        def patterns(word: str) -> list[str]:
            return [f"{word[:place]}*{word[place + 1 :]}" for place in range(len(word))]

        groups: defaultdict[str, list[str]] = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                groups[pattern].append(word)

        seen = {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for pattern in patterns(word):
                for neighbour in groups.pop(pattern, []):
                    if neighbour not in seen:
                        seen.add(neighbour)
                        queue.append((neighbour, length + 1))
        return 0
