# Build each choice in increasing order, and never pick a number that leaves too few above it.
# Time O(k * C(n, k)), extra space O(k).


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        chosen: list[int] = []
        choices: list[list[int]] = []

        def choose(lowest: int, missing: int) -> None:
            if missing == 0:
                choices.append(chosen.copy())
                return
            highest = n - missing + 1
            for number in range(lowest, highest + 1):
                chosen.append(number)
                choose(number + 1, missing - 1)
                chosen.pop()

        choose(1, k)
        return choices
