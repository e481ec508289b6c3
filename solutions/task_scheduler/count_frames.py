# The most frequent letter sets out frames of n + 1 slots, and each letter as
# frequent adds a slot at the end. With more tasks than that, none idles.
# Time O(t) for t tasks, extra space O(1).

from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        counts = list(Counter(tasks).values())
        most = max(counts)
        return max((most - 1) * (n + 1) + counts.count(most), len(tasks))
