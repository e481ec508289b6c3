# Sort, fix the two least values, and close in on the other two from both ends of the rest. Equal
# neighbours are stepped over at each level.
# Time O(n^3), extra space O(1) besides the sort and the answer.


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        nums.sort()
        groups = []
        for first in range(len(nums)):
            if first > 0 and nums[first] == nums[first - 1]:
                continue
            for second in range(first + 1, len(nums)):
                if second > first + 1 and nums[second] == nums[second - 1]:
                    continue
                lacking = target - nums[first] - nums[second]
                left, right = second + 1, len(nums) - 1
                while left < right:
                    pair = nums[left] + nums[right]
                    if pair < lacking:
                        left += 1
                    elif pair > lacking:
                        right -= 1
                    else:
                        groups.append([nums[first], nums[second], nums[left], nums[right]])
                        left += 1
                        while left < right and nums[left] == nums[left - 1]:
                            left += 1
        return groups
