# expect: wrong-answer
# Replacing every copy of `2[a]` also rewrites the end of `12[a]`.
import re


class Solution:
    def decodeString(self, s: str) -> str:
        while found := re.search(r"(\d+)\[([a-z]+)\]", s):
            s = s.replace(found[0], found[2] * int(found[1]))
        return s
