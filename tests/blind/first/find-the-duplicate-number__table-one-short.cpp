// Mistake: The table of seen values has 100000 slots, so the value 100000 does not fit.
// Breaks on: The longest array, with the value 100000 before the second copy of the duplicate.

class Solution {
public:
    int findDuplicate(vector<int>& nums) {
        bitset<100000> seen;
        for (int x : nums) {
            if (seen.test(x))
                return x;
            seen.set(x);
        }
        return -1;
    }
};
