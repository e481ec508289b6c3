// Mistake: The counts are reduced modulo 1000000007 to avoid overflow, although the answer may be larger.
// Breaks on: It fails on an answer between one and two billion.
class Solution {
public:
    int change(int amount, vector<int>& coins) {
        const int kMod = 1000000007;
        vector<int> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int sum = coin; sum <= amount; sum++) {
                ways[sum] = (ways[sum] + ways[sum - coin]) % kMod;
            }
        }
        return ways[amount];
    }
};
