# Mistake: Each triple is checked against the whole result list before it is added, which is too slow.
# Breaks on: It fails on a long list with very many different triples.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        result = []
        for i in range(len(nums) - 2):
            lo, hi = i + 1, len(nums) - 1
            while lo < hi:
                triple = [nums[i], nums[lo], nums[hi]]
                total = sum(triple)
                if total == 0 and triple not in result:
                    result.append(triple)
                if total < 0:
                    lo += 1
                else:
                    hi -= 1
        return result
