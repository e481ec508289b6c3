# Put the values in a set one by one; the first that is there already is a duplicate.
# Time O(n), space O(n).


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen = set()
        for value in nums:
            if value in seen:
                return True
            seen.add(value)
        return False
