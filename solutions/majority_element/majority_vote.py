# Boyer and Moore's vote. Each value either backs the candidate or cancels one of its copies. The
# majority has too many copies to be cancelled altogether.
# Time O(n), space O(1).


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate, lead = nums[0], 0
        for value in nums:
            if lead == 0:
                candidate = value
            lead += 1 if value == candidate else -1
        return candidate
