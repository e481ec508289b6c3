# Only the number of copies of a value matters. For each different value, extend every earlier
# subset by each possible number of copies.
# Time O(n * 2^n), space O(n) beside the answer.

from collections import Counter


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets: list[list[int]] = [[]]
        for value, count in Counter(nums).items():
            subsets += [subset + [value] * copies for subset in subsets for copies in range(1, count + 1)]
        return subsets
