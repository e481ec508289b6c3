# Mistake: It checks that every remainder is equally common and that each card has a neighbour, which is not enough.
# Breaks on: A hand of short runs whose remainders happen to balance.

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        if len(hand) % groupSize:
            return False
        if groupSize == 1:
            return True
        cards = Counter(hand)
        if any(n > cards[x - 1] + cards[x + 1] for x, n in cards.items()):
            return False
        residues = Counter(x % groupSize for x in hand)
        return all(n == len(hand) // groupSize for n in residues.values())
