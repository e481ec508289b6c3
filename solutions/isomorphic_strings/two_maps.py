# Each position pairs a character of s with one of t. Record the first partner of each in both
# directions, and fail on any other.
# Time O(n), space O(1), as there are 128 characters.


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        forward: dict[str, str] = {}
        backward: dict[str, str] = {}
        for source, target in zip(s, t):
            if forward.setdefault(source, target) != target:
                return False
            if backward.setdefault(target, source) != source:
                return False
        return True
