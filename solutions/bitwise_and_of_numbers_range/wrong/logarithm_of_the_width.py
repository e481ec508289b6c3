# expect: wrong-answer
# Clears as many bits as the width needs, but math.log(2**29, 2) is a little over 29, so it clears one too many.
import math


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        changing = math.ceil(math.log(right - left + 1, 2))
        return (left & right) >> changing << changing
