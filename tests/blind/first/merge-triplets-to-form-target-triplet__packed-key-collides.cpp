// Mistake: Triplets are deduplicated by a key with eight bits for each value, though values go up to 1000.
// Breaks on: Two useful triplets whose keys collide.

class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        unordered_set<int> seen;
        vector<int> best(3);
        for (auto& t : triplets) {
            if (!seen.insert((t[0] << 16) + (t[1] << 8) + t[2]).second)
                continue;
            if (t[0] > target[0] || t[1] > target[1] || t[2] > target[2])
                continue;
            for (int i = 0; i < 3; i++)
                best[i] = max(best[i], t[i]);
        }
        return best == target;
    }
};
