# A number has the bits of its half, and one more if it is odd.
# Time O(n), extra space O(1).


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        for number in range(1, n + 1):
            ones[number] = ones[number // 2] + number % 2
        return ones
