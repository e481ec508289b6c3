// Mistake: The hash table keeps one value in each slot, so a collision evicts the earlier value.
// Breaks on: A duplicate with a colliding value between its two copies.

class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        const int SIZE = 100003;
        vector<int> slot(SIZE, INT_MIN);
        for (int x : nums) {
            int at = (x % SIZE + SIZE) % SIZE;
            if (slot[at] == x)
                return true;
            slot[at] = x;
        }
        return false;
    }
};
