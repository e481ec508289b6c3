# The steps always end in a cycle, and 1 is a cycle of its own. Two walkers at different speeds
# meet on it.
# Time O(log n), space O(1).


class Solution:
    def isHappy(self, n: int) -> bool:
        def step(number: int) -> int:
            total = 0
            while number:
                number, digit = divmod(number, 10)
                total += digit * digit
            return total

        slow, fast = n, step(n)
        while slow != fast:
            slow, fast = step(slow), step(step(fast))
        return slow == 1
