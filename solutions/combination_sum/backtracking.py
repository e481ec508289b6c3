# Extend a partial sum with the current candidate or a later one, so that each combination is built
# in just one order.
# Time exponential in the target, space O(target) beside the answer.


class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            for index in range(start, len(candidates)):
                if candidates[index] <= remaining:
                    chosen.append(candidates[index])
                    extend(index, remaining - candidates[index])
                    chosen.pop()

        extend(0, target)
        return found
