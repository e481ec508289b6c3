# expect: wrong-answer
# Keeps the lead in 16 bits, and takes one that has wrapped below zero for one that is spent.
class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate = lead = 0
        for value in nums:
            if lead <= 0:
                candidate, lead = value, 0
            lead += 1 if value == candidate else -1
            lead = (lead + 2**15) % 2**16 - 2**15
        return candidate
