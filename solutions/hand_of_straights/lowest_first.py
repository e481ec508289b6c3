# Every copy of the lowest card must start a straight, so take as many of each card that follows
# it.
# Time O(n log n), space O(n).

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        counts = Counter(hand)
        for lowest in sorted(counts):
            straights = counts[lowest]
            if straights == 0:
                continue
            for card in range(lowest + 1, lowest + groupSize):
                if counts[card] < straights:
                    return False
                counts[card] -= straights
        return True
