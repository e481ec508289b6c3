class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        unordered_set<string> unused(bank.begin(), bank.end());
        unused.erase(startGene);
        queue<pair<string, int>> q;
        q.push({startGene, 0});
        while (!q.empty()) {
            auto [gene, steps] = q.front();
            q.pop();
            if (gene == endGene) return steps;
            for (char& letter : gene) {
                char original = letter;
                for (char c : {'A', 'C', 'G', 'T'}) {
                    letter = c;
                    if (unused.erase(gene)) q.push({gene, steps + 1});
                }
                letter = original;
            }
        }
        return -1;
    }
};
