// Mistake: The value for unreached nodes is taken from the limit on links, although a route can take up to 9900.
// Breaks on: It fails on a chain whose total time is above 6000.
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        const int kUnreached = 6001;
        vector<int> dist(n + 1, kUnreached);
        dist[k] = 0;
        for (int round = 1; round < n; round++) {
            for (const auto& link : times) {
                dist[link[1]] = min(dist[link[1]], dist[link[0]] + link[2]);
            }
        }
        int last = *max_element(dist.begin() + 1, dist.end());
        return last == kUnreached ? -1 : last;
    }
};
