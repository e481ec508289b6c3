# A triplet that exceeds the target anywhere is useless, and any other is harmless. Merge all the
# harmless ones.
# Time O(n), space O(1).


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        merged = [0, 0, 0]
        for triplet in triplets:
            if all(number <= wanted for number, wanted in zip(triplet, target)):
                merged = [max(pair) for pair in zip(merged, triplet)]
        return merged == target
