# Mistake: The heap search never prunes states that it has already seen.
# Breaks on: It fails on a cyclic network from which the destination cannot be reached.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        routes = defaultdict(list)
        for a, b, price in flights:
            routes[a].append((b, price))
        heap = [(0, src, k + 1)]
        while heap:
            cost, city, left = heapq.heappop(heap)
            if city == dst:
                return cost
            if left:
                for other, price in routes[city]:
                    heapq.heappush(heap, (cost + price, other, left - 1))
        return -1
