# Mistake: Combinations are deduplicated by their digits joined without a separator.
# Breaks on: Two combinations whose digits run together the same way.

class Solution:
    def combinationSum2(self, candidates: List[int], target: int) -> List[List[int]]:
        found = {"": []}
        for x in sorted(candidates):
            for path in list(found.values()):
                if sum(path) + x <= target:
                    found.setdefault("".join(map(str, path + [x])), path + [x])
        return [path for path in found.values() if sum(path) == target]
