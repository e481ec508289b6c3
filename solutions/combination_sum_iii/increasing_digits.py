# Pick digits in increasing order, and stop at the first that exceeds what is left of the sum.
# There are at most 2^9 sets to visit, and the extra space is O(k).


class Solution:
    def combinationSum3(self, k: int, n: int) -> list[list[int]]:
        chosen: list[int] = []
        sets: list[list[int]] = []

        def choose(lowest: int, left: int) -> None:
            if len(chosen) == k:
                if left == 0:
                    sets.append(chosen.copy())
                return
            for digit in range(lowest, min(left, 9) + 1):
                chosen.append(digit)
                choose(digit + 1, left - digit)
                chosen.pop()

        choose(1, n)
        return sets
