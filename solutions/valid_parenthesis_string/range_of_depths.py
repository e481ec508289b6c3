# The possible numbers of open brackets form a range. It must never be wholly below zero, and must
# hold zero at the end.
# Time O(n), space O(1).


class Solution:
    def checkValidString(self, s: str) -> bool:
        fewest = most = 0
        for symbol in s:
            fewest = max(0, fewest + (1 if symbol == "(" else -1))
            most += -1 if symbol == ")" else 1
            if most < 0:
                return False
        return fewest == 0
