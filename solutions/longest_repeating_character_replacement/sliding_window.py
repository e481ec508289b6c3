# The window grows when its commonest letter sets a new record, and otherwise slides along, so its
# final length is the answer.
# Time O(n), space O(1).

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        start = record = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            record = max(record, counts[letter])
            if end + 1 - start > record + k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
