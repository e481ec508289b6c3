# Count the ones at every bit position modulo 3. One mask holds the positions whose count is 1,
# and another those whose count is 2. Triples cancel, and the first mask is the answer.
# Time O(n), space O(1).


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        once = twice = 0
        for value in nums:
            once = (once ^ value) & ~twice
            twice = (twice ^ value) & ~once
        return once
