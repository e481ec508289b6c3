class Solution {
public:
    int jobScheduling(vector<int>& startTime, vector<int>& endTime, vector<int>& profit) {
        int n = startTime.size();
        vector<tuple<int, int, int>> jobs;
        for (int i = 0; i < n; i++) jobs.emplace_back(endTime[i], startTime[i], profit[i]);
        sort(jobs.begin(), jobs.end());
        vector<int> ends, dp(n + 1, 0);
        for (int i = 0; i < n; i++) {
            auto [end, start, pay] = jobs[i];
            int before = upper_bound(ends.begin(), ends.end(), start) - ends.begin();
            dp[i + 1] = max(dp[i], dp[before] + pay);
            ends.push_back(end);
        }
        return dp[n];
    }
};
