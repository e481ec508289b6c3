// Mistake: The stand-in for infinity is one hundred thousand, less than the dearest possible trip.
// Breaks on: A chain of ten or more of the dearest flights.

class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        const int INF = 1e5;
        vector<int> cost(n, INF);
        cost[src] = 0;
        for (int round = 0; round <= k; round++) {
            vector<int> next = cost;
            for (auto& f : flights)
                next[f[1]] = min(next[f[1]], cost[f[0]] + f[2]);
            cost = next;
        }
        return cost[dst] == INF ? -1 : cost[dst];
    }
};
