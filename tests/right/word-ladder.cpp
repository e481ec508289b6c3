// Search breadth first, trying every letter in every position. It takes O(26 n L^2) time for n words of length L.
class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> words(wordList.begin(), wordList.end());
        if (!words.count(endWord)) return 0;
        queue<pair<string, int>> q;
        q.push({beginWord, 1});
        words.erase(beginWord);
        while (!q.empty()) {
            auto [word, length] = q.front();
            q.pop();
            if (word == endWord) return length;
            for (int i = 0; i < word.size(); i++) {
                char original = word[i];
                for (char c = 'a'; c <= 'z'; c++) {
                    word[i] = c;
                    if (words.count(word)) {
                        words.erase(word);
                        q.push({word, length + 1});
                    }
                }
                word[i] = original;
            }
        }
        return 0;
    }
};
