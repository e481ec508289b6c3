# Following i to nums[i] from 0 enters a cycle at the repeated value. After a
# slow and a fast walker meet, walkers from there and from 0 meet at the
# entrance.
# Time O(n), extra space O(1).


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        from_start = 0
        while from_start != slow:
            from_start, slow = nums[from_start], nums[slow]
        return slow
