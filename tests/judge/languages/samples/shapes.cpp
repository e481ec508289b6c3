class Solution {
public:
    vector<string> echo(vector<string> words, const vector<char>& letters, vector<bool>& flags, vector<double>& numbers,
                        long long big) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.16g", numbers[0]);
        const string truths = to_string(count(flags.begin(), flags.end(), true));
        words.insert(words.end(), {string(letters.begin(), letters.end()), truths, digits, to_string(big)});
        return words;
    }

    vector<double> halve(vector<double>& numbers) {
        for (auto& number : numbers) number /= 2;
        return numbers;
    }

    vector<long long> successors(vector<long long>& numbers) {
        for (auto& number : numbers) ++number;
        return numbers;
    }

    vector<vector<int>> transpose(vector<vector<int>>& grid) {
        vector<vector<int>> turned(grid.empty() ? 0 : grid[0].size());
        for (auto& row : grid)
            for (size_t column = 0; column < row.size(); ++column) turned[column].push_back(row[column]);
        return turned;
    }

    int keepEven(vector<int>& nums) {
        return remove_if(nums.begin(), nums.end(), [](int number) { return number % 2; }) - nums.begin();
    }

    ListNode* reverseLast(vector<ListNode*>& lists) {
        ListNode* head = nullptr;
        for (ListNode* node = lists.back(); node;) {
            head = new ListNode(node->val, head);
            delete exchange(node, node->next);
        }
        return head;
    }

    void dropSecond(ListNode* head) { head->next = head->next->next; }

    bool isEmpty(string text) { return text.empty(); }

    TreeNode* mirror(TreeNode* root) {
        return root ? new TreeNode(root->val, mirror(root->right), mirror(root->left)) : nullptr;
    }

    TreeNode* leftOf(TreeNode* root, TreeNode* node) { return node->left; }

    void fill(vector<vector<char>>& board, size_t r = 0, size_t c = 0) {
        if (r >= board.size() || c >= board[0].size() || board[r][c] != 'O') return;
        board[r][c] = 'X';
        for (auto [down, right] : {pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) fill(board, r + down, c + right);
    }
};

class Tally {
    vector<int> items;

public:
    Tally(int first) : items{first} {}
    void add(int item) { items.push_back(item); }
    const vector<int>& all() { return items; }
};

// Its separator is a byte that UTF-8 never has.
class Codec {
public:
    string encode(vector<string>& words) {
        string text;
        for (auto& word : words) text += word + '\xff';
        return text;
    }

    vector<string> decode(string text) {
        vector<string> words(1);
        for (char byte : text) byte == '\xff' ? words.push_back("") : words.back().push_back(byte);
        words.pop_back();
        return words;
    }
};
