# Mistake: The hand is accepted when every remainder is equally common and every card has a neighbour.
# Breaks on: It fails on cards that cover the remainders evenly in runs that are too short.
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        if groupSize == 1:
            return True
        cards = set(hand)
        if any(x - 1 not in cards and x + 1 not in cards for x in cards):
            return False
        remainders = Counter(x % groupSize for x in hand)
        return all(count * groupSize == len(hand) for count in remainders.values())
