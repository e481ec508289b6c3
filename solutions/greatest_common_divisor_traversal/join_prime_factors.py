# Factorise each value, and join it in a union-find to the first value that had
# each of its primes.
# Time O(n sqrt m) for values up to m, extra space O(n).

from functools import cache


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        parents = list(range(len(nums)))

        def find(index: int) -> int:
            while parents[index] != index:
                parents[index] = parents[parents[index]]
                index = parents[index]
            return index

        @cache
        def prime_factors(value: int) -> list[int]:
            divisor = 2
            while divisor * divisor <= value:
                if value % divisor == 0:
                    return [divisor, *prime_factors(value // divisor)]
                divisor += 1
            return [value] if value > 1 else []

        owners: dict[int, int] = {}
        for index, value in enumerate(nums):
            for prime in prime_factors(value):
                owner = owners.setdefault(prime, index)
                parents[find(index)] = find(owner)
        return len({find(index) for index in range(len(nums))}) == 1
