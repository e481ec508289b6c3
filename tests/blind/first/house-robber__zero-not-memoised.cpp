// Mistake: The memo uses zero for unknown, so a run of empty houses is searched exponentially.
// Breaks on: A long street of empty houses.

class Solution {
public:
    int rob(vector<int>& nums) {
        vector<int> memo(nums.size());
        return from(nums, 0, memo);
    }

    int from(vector<int>& nums, size_t i, vector<int>& memo) {
        if (i >= nums.size())
            return 0;
        if (memo[i])
            return memo[i];
        return memo[i] = max(nums[i] + from(nums, i + 2, memo), from(nums, i + 1, memo));
    }
};
