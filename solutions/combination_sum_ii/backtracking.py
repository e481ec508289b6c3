# Sort, then extend a partial sum with a later item. Of equal items only the first is tried at each
# step, so no combination is built twice.
# Time exponential in the target, space O(target) beside the answer.


class Solution:
    def combinationSum2(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort()
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(start: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            for index in range(start, len(candidates)):
                if candidates[index] > remaining:
                    break
                if index > start and candidates[index] == candidates[index - 1]:
                    continue
                chosen.append(candidates[index])
                extend(index + 1, remaining - candidates[index])
                chosen.pop()

        extend(0, target)
        return found
