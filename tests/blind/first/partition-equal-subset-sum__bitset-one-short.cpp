// Mistake: The bit set has 10000 bits, so the half sum 10000 does not fit.
// Breaks on: Two hundred values of one hundred.

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        bitset<10000> sums(1);
        int total = 0;
        for (int x : nums) {
            sums |= sums << x;
            total += x;
        }
        return total % 2 == 0 && sums.test(total / 2);
    }
};
