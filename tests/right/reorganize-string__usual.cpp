class Solution {
public:
    string reorganizeString(string s) {
        unordered_map<char, int> counts;
        for (char c : s) counts[c]++;
        priority_queue<pair<int, char>> heap;
        for (auto& [letter, count] : counts) heap.push({count, letter});
        string result;
        pair<int, char> held = {0, ' '};
        while (!heap.empty()) {
            auto [count, letter] = heap.top();
            heap.pop();
            result += letter;
            if (held.first > 0) heap.push(held);
            held = {count - 1, letter};
        }
        return result.size() == s.size() ? result : "";
    }
};
