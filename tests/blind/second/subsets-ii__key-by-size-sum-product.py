# Mistake: Subsets are told apart by their size, sum and product instead of by their items.
# Breaks on: It fails on two different subsets that agree in all three.
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        unique = {}
        for mask in range(1 << len(nums)):
            subset = [x for i, x in enumerate(nums) if mask >> i & 1]
            unique[len(subset), sum(subset), math.prod(subset)] = subset
        return list(unique.values())
