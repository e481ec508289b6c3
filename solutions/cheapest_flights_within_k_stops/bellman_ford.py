# After each round, hold the lowest price to every city with one more flight allowed. A round reads
# only the prices of the one before.
# Time O(k * (n + flights)), space O(n).

from math import inf


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        prices = [inf] * n
        prices[src] = 0
        for _ in range(k + 1):
            before = prices.copy()
            for origin, destination, price in flights:
                if before[origin] + price < prices[destination]:
                    prices[destination] = before[origin] + price
        return -1 if prices[dst] == inf else int(prices[dst])
