# Mistake: Arrival times within a millionth of an hour are treated as equal.
# Breaks on: It fails on fast cars whose arrival times differ by less than that.
class Solution:
    def carFleet(self, target: int, position: List[int], speed: List[int]) -> int:
        fleets = 0
        slowest = -1.0
        for p, s in sorted(zip(position, speed), reverse=True):
            time = (target - p) / s
            if time - slowest > 1e-6:
                slowest = time
                fleets += 1
        return fleets
