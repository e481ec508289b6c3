// Mistake: The zeros are moved with an unstable sort, which keeps the order only of short lists.
// Breaks on: It fails on a list of more than 16 items.
class Solution {
public:
    void moveZeroes(vector<int>& nums) {
        sort(nums.begin(), nums.end(), [](int a, int b) { return a != 0 && b == 0; });
    }
};
