# Mistake: For each place only the first triplet that matches it is looked at.
# Breaks on: It fails on a usable match that comes after a spoilt one.
class Solution:
    def mergeTriplets(self, triplets: List[List[int]], target: List[int]) -> bool:
        for place in range(3):
            match = next((t for t in triplets if t[place] == target[place]), None)
            if match is None or any(a > b for a, b in zip(match, target)):
                return False
        return True
