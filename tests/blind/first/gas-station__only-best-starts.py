# Mistake: Only the five stations with the largest surplus are tried as the start.
# Breaks on: A circuit whose only good start has a small surplus.

class Solution:
    def canCompleteCircuit(self, gas: List[int], cost: List[int]) -> int:
        n = len(gas)
        surplus = [g - c for g, c in zip(gas, cost)]
        for start in sorted(range(n), key=lambda i: -surplus[i])[:5]:
            tank = 0
            for i in range(start, start + n):
                tank += surplus[i % n]
                if tank < 0:
                    break
            else:
                return start
        return -1
