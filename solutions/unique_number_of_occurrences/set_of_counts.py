# Count each value in a map, and then look for a repeat among the counts with a set.
# Time O(n), space O(n).

from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = Counter(arr)
        return len(set(counts.values())) == len(counts)
