# Mistake: The memo of dead ends is keyed by the remaining amount alone, although it also depends on the first candidate allowed.
# Breaks on: It fails on a remainder that fails with the later candidates but is reached again with earlier ones.
class Solution:
    def combinationSum(self, candidates: List[int], target: int) -> List[List[int]]:
        candidates.sort()
        result = []
        dead = set()

        def build(start, rest, chosen):
            if rest == 0:
                result.append(chosen)
                return
            if rest in dead:
                return
            before = len(result)
            for i in range(start, len(candidates)):
                if candidates[i] <= rest:
                    build(i, rest - candidates[i], chosen + [candidates[i]])
            if len(result) == before:
                dead.add(rest)

        build(0, target, [])
        return result
