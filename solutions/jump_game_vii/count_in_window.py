# An index can be reached from a window of earlier ones. Slide that window along, counting the
# reachable indices in it.
# Time O(n), space O(n).


class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        reached = [True] + [False] * (len(s) - 1)
        sources = 0
        for index in range(1, len(s)):
            if index >= minJump and reached[index - minJump]:
                sources += 1
            if index > maxJump and reached[index - maxJump - 1]:
                sources -= 1
            reached[index] = s[index] == "0" and sources > 0
        return reached[-1]
