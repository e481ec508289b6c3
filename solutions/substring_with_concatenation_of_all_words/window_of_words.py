# For each offset, cut s into pieces as long as a word. Slide a window over
# them that never holds more of a piece than the list does. A window with as
# many pieces as there are words is a chain.
# Time O((n + m) w) for m words of w letters, extra space O(n + m).

from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width = len(words[0])
        wanted = Counter(words)
        starts = []
        for offset in range(width):
            unused = wanted.copy()
            start = offset
            for end in range(offset + width, len(s) + 1, width):
                piece = s[end - width : end]
                unused[piece] -= 1
                while unused[piece] < 0:
                    unused[s[start : start + width]] += 1
                    start += width
                if end - start == len(words) * width:
                    starts.append(start)
        return starts
