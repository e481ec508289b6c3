# Mistake: The visited key joins the city and the number of flights without a separator.
# Breaks on: A long route where city 1 after 11 flights meets city 11 after 1 flight.

from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        out = defaultdict(list)
        for a, b, price in flights:
            out[a].append((b, price))
        heap, done = [(0, src, 0)], set()
        while heap:
            cost, city, used = heappop(heap)
            if city == dst:
                return cost
            key = f"{city}{used}"
            if key in done or used > k:
                continue
            done.add(key)
            for to, price in out[city]:
                heappush(heap, (cost + price, to, used + 1))
        return -1
