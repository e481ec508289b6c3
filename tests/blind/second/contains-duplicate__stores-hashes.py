# Mistake: The set stores the hashes of the values, and Python gives minus one and minus two the same hash.
# Breaks on: It fails on a list that holds both minus one and minus two.
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        seen = set()
        for x in nums:
            key = hash(x)
            if key in seen:
                return True
            seen.add(key)
        return False
