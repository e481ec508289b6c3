# Nines at the end turn into zeros, and the first other digit goes up. If there is none, a 1 goes
# in front.
# Time O(n), extra space O(1).


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for place in reversed(range(len(digits))):
            if digits[place] < 9:
                digits[place] += 1
                return digits
            digits[place] = 0
        digits.insert(0, 1)
        return digits
