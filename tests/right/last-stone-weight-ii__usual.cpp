class Solution {
public:
    int lastStoneWeightII(vector<int>& stones) {
        int total = accumulate(stones.begin(), stones.end(), 0);
        int half = total / 2;
        vector<int> dp(half + 1, 0);
        for (int stone : stones) {
            for (int w = half; w >= stone; w--) {
                dp[w] = max(dp[w], dp[w - stone] + stone);
            }
        }
        return total - 2 * dp[half];
    }
};
