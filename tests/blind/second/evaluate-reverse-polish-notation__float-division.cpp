// Mistake: Division goes through a single-precision float, which cannot hold large integers exactly.
// Breaks on: It fails on a division whose dividend is odd and above two to the power of 24.
class Solution {
public:
    int evalRPN(vector<string>& tokens) {
        vector<int> values;
        for (const string& token : tokens) {
            if (isdigit(token.back())) {
                values.push_back(stoi(token));
                continue;
            }
            int b = values.back();
            values.pop_back();
            int& a = values.back();
            if (token == "+")
                a += b;
            else if (token == "-")
                a -= b;
            else if (token == "*")
                a *= b;
            else
                a = trunc((float)a / b);
        }
        return values.back();
    }
};
