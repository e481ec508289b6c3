# The altitude is the sum of the gains so far. Keep the greatest, starting from 0.
# Time O(n), space O(1).


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        altitude = highest = 0
        for change in gain:
            altitude += change
            highest = max(highest, altitude)
        return highest
