# From the front car backwards, a car leads a new fleet if it would arrive
# later than the fleet ahead. Times are compared exactly, as fractions.
# Time O(n log n), extra space O(n).


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets = 0
        lead_distance, lead_speed = 0, 1
        for start, own_speed in sorted(zip(position, speed), reverse=True):
            distance = target - start
            if distance * lead_speed > lead_distance * own_speed:
                fleets += 1
                lead_distance, lead_speed = distance, own_speed
        return fleets
