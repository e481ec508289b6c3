// Mistake: Overflow is detected by the result growing smaller after it has wrapped, which does not always happen.
// Breaks on: It fails on a reversal that wraps to a large positive number.
class Solution {
public:
    int reverse(int x) {
        unsigned rest = x < 0 ? 0u - x : x;
        unsigned result = 0;
        while (rest) {
            unsigned next = result * 10 + rest % 10;
            if (next < result || next > INT_MAX) return 0;
            result = next;
            rest /= 10;
        }
        return x < 0 ? -(int)result : result;
    }
};
