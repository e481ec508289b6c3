// Mistake: The bitset covers sums up to 5000, although half the total can reach 10000.
// Breaks on: It fails on a total above 10000.
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2) return false;
        bitset<5001> sums(1);
        for (int x : nums) sums |= sums << x;
        return sums.test(total / 2);
    }
};
