# Sort, fix the least value of a triple, and close in on the other two from both ends of the rest.
# Time O(n^2), extra space O(1) besides the sort.


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for first, least in enumerate(nums):
            if least > 0:
                break
            if first > 0 and least == nums[first - 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = least + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triples.append([least, nums[left], nums[right]])
                    left += 1
                    while left < right and nums[left] == nums[left - 1]:
                        left += 1
        return triples
