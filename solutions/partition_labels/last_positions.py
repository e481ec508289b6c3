# A piece must reach the last copy of each letter in it. Cut as soon as it does.
# Time O(n), extra space O(1).


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: index for index, letter in enumerate(s)}
        lengths = []
        start = end = 0
        for index, letter in enumerate(s):
            end = max(end, last[letter])
            if index == end:
                lengths.append(end + 1 - start)
                start = end + 1
        return lengths
