# Square the base and halve the power. It takes O(log |n|) time and O(1) space.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        result = 1
        while n:
            if n % 2:
                result *= x
            x *= x
            n //= 2
        return result
