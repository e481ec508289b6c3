# Running dry rules out every station since the start, so start again at the next one. The last
# start works if there is enough fuel in all.
# Time O(n), space O(1).


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        start = tank = total = 0
        for station, (fuel, burnt) in enumerate(zip(gas, cost)):
            total += fuel - burnt
            tank += fuel - burnt
            if tank < 0:
                start, tank = station + 1, 0
        return start if total >= 0 else -1
