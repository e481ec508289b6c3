# The smallest card that is left must start a straight. It takes O(n log n) time and O(n) space.
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        if len(hand) % groupSize:
            return False
        count = Counter(hand)
        for first in sorted(hand):
            if count[first]:
                for card in range(first, first + groupSize):
                    if not count[card]:
                        return False
                    count[card] -= 1
        return True
