# Mistake: Arrival times within a millionth of each other are taken as equal.
# Breaks on: Fast cars whose arrival times are very close but different.

class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        fleets, slowest = 0, -1.0
        for p, v in sorted(zip(position, speed), reverse=True):
            time = (target - p) / v
            if time > slowest + 1e-6:
                fleets += 1
                slowest = time
        return fleets
