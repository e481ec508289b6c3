# For each length, keep the smallest item that ends an increasing subsequence of that length. These
# tails are sorted, and each item lowers one of them or adds a new one.
# Time O(n log n), space O(n).

from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        tails: list[int] = []
        for number in nums:
            place = bisect_left(tails, number)
            if place == len(tails):
                tails.append(number)
            else:
                tails[place] = number
        return len(tails)
