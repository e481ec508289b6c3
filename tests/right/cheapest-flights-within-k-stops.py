# Run k + 1 rounds of Bellman-Ford, each on a copy of the prices. It takes O(k (n + E)) time and O(n) space.
class Solution:
    def findCheapestPrice(self, n: int, flights: List[List[int]], src: int, dst: int, k: int) -> int:
        prices = [math.inf] * n
        prices[src] = 0
        for _ in range(k + 1):
            updated = prices.copy()
            for start, end, price in flights:
                updated[end] = min(updated[end], prices[start] + price)
            prices = updated
        return -1 if prices[dst] == math.inf else prices[dst]
