# expect: wrong-answer
# Remembers the set of the groups' sums, which forgets how many groups have each sum.


class Solution:
    def canPartitionKSubsets(self, nums, k):
        share, rest = divmod(sum(nums), k)
        nums.sort(reverse=True)
        sums = [0] * k
        seen = set()

        def place(index):
            if index == len(nums):
                return True
            key = (index, frozenset(sums))
            if key in seen:
                return False
            seen.add(key)
            for group in range(k):
                if sums[group] + nums[index] <= share:
                    sums[group] += nums[index]
                    if place(index + 1):
                        return True
                    sums[group] -= nums[index]
            return False

        return rest == 0 and place(0)
