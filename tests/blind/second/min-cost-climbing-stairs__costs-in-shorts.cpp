// Mistake: The running totals are kept in shorts because each single cost is small.
// Breaks on: It fails on a staircase whose cheapest climb costs more than 32767.
class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        vector<short> total(cost.size() + 1);
        for (size_t i = 2; i <= cost.size(); i++) {
            total[i] = min(total[i - 1] + cost[i - 1], total[i - 2] + cost[i - 2]);
        }
        return total.back();
    }
};
