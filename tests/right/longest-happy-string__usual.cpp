class Solution {
public:
    string longestDiverseString(int a, int b, int c) {
        priority_queue<pair<int, char>> heap;
        if (a > 0) heap.push({a, 'a'});
        if (b > 0) heap.push({b, 'b'});
        if (c > 0) heap.push({c, 'c'});
        string result;
        while (!heap.empty()) {
            auto [count, letter] = heap.top();
            heap.pop();
            int n = result.size();
            if (n >= 2 && result[n - 1] == letter && result[n - 2] == letter) {
                if (heap.empty()) break;
                auto [otherCount, other] = heap.top();
                heap.pop();
                result += other;
                if (otherCount > 1) heap.push({otherCount - 1, other});
                heap.push({count, letter});
            } else {
                result += letter;
                if (count > 1) heap.push({count - 1, letter});
            }
        }
        return result;
    }
};
