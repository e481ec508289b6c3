#include <cassert>
#include <cstdio>

static int picked = 6;
// solo para pruebas locales
int guess(int num) { return num > picked ? -1 : num < picked ? 1 : 0; }

class Solution {
public:
    int guessNumber(int n) {
        long long lo = 1, hi = n;
        for (;;) {
            long long mid = (lo + hi) / 2;
            int r = guess(mid);
            if (!r) return mid;
            if (r < 0) hi = mid - 1;
            else lo = mid + 1;
        }
    }
};

int main() {
    assert(Solution().guessNumber(10) == 6);
    puts("ok");
    return 0;
}
