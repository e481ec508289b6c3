class Solution {
public:
    string intToRoman(int num) {
        vector<pair<int, string>> table = {{1000,"M"},{900,"CM"},{500,"D"},{400,"CD"},{100,"C"},
            {90,"XC"},{50,"L"},{40,"XL"},{10,"X"},{9,"IX"},{5,"V"},{4,"IV"},{1,"I"}};
        string out;
        for (auto& [v, s] : table)
            while (num >= v) { out += s; num -= v; }
        return out;
    }
};
