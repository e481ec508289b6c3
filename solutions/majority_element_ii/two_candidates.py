# Strike out three different values at a time, which a value with more than a third of the items
# must survive. At most two values do, and a second pass counts them.
# Time O(n), space O(1).


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        votes: dict[int, int] = {}  # Never more than two candidates.
        for value in nums:
            if value in votes:
                votes[value] += 1
            elif len(votes) < 2:
                votes[value] = 1
            else:
                votes = {candidate: count - 1 for candidate, count in votes.items() if count > 1}
        return [candidate for candidate in votes if nums.count(candidate) > len(nums) // 3]
