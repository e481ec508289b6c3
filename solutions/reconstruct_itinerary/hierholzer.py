# Hierholzer's algorithm: fly to the first airport on offer until stranded. An airport with no
# tickets left is the last of those not yet written down.
# Time O(n log n), space O(n).

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        departures: defaultdict[str, list[str]] = defaultdict(list)
        for origin, destination in tickets:
            heappush(departures[origin], destination)

        path, trip = ["JFK"], []
        while path:
            if departures[path[-1]]:
                path.append(heappop(departures[path[-1]]))
            else:
                trip.append(path.pop())
        return trip[::-1]
