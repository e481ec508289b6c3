class Solution:
    def fourSum(self, nums: List[int], target: int) -> List[List[int]]:
        nums.sort()
        n = len(nums)
        found = set()
        for i in range(n - 3):
            if nums[i] > target:
                break
            for j in range(i + 1, n - 2):
                l, r = j + 1, n - 1
                need = target - nums[i] - nums[j]
                while l < r:
                    s = nums[l] + nums[r]
                    if s == need:
                        found.add((nums[i], nums[j], nums[l], nums[r]))
                    if s <= need:
                        l += 1
                    else:
                        r -= 1
        return [list(q) for q in sorted(found)]
