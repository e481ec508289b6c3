class Solution {
public:
    int compress(vector<char>& chars) {
        int n = chars.size();
        int write = 0, i = 0;
        while (i < n) {
            int j = i;
            while (j < n && chars[j] == chars[i]) j++;
            chars[write++] = chars[i];
            if (j - i > 1) {
                for (char digit : to_string(j - i)) chars[write++] = digit;
            }
            i = j;
        }
        return write;
    }
};
