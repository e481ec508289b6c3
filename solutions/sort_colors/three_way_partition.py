# Dijkstra's Dutch national flag. The list is always 0s, then 1s, then unread items, then 2s. Each
# step moves the first unread item into its block.
# Time O(n), space O(1).


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        low, unread, high = 0, 0, len(nums)
        while unread < high:
            if nums[unread] == 0:
                nums[low], nums[unread] = nums[unread], nums[low]
                low += 1
                unread += 1
            elif nums[unread] == 1:
                unread += 1
            else:
                high -= 1
                nums[unread], nums[high] = nums[high], nums[unread]
