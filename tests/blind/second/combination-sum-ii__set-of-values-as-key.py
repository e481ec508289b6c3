# Mistake: Ways are told apart by their set of values and their length, which ignores how often each value is used.
# Breaks on: It fails on two ways with the same values and length but other counts.
class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        ways = [{} for _ in range(target + 1)]
        ways[0][frozenset(), 0] = []
        for x in candidates:
            for total in range(target, x - 1, -1):
                for way in ways[total - x].values():
                    longer = way + [x]
                    ways[total][frozenset(longer), len(longer)] = longer
        return list(ways[target].values())
