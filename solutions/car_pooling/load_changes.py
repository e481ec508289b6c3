# Record the net change of the load at each kilometre. A running sum gives the load along the
# road.
# Time O(n + r), space O(r), for the fixed road of r kilometres.

from itertools import accumulate


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        changes = [0] * 1001
        for passengers, start, end in trips:
            changes[start] += passengers
            changes[end] -= passengers
        return all(load <= capacity for load in accumulate(changes))
