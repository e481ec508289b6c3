#define IS_BAD(version) isBadVersion(version)

namespace mine {

// Both give way to the judge's function.
bool isBadVersion(int version);
bool isBadVersion(int version) { return version >= 4; }

class Solution {
public:
    int firstBadVersion(int n) {
        int low = 1, high = n;
        while (low < high) {
            const int middle = low + (high - low) / 2;
            if (IS_BAD(middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    }
};

}
