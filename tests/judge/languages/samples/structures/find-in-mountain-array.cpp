// It gives way to the judge's class.
class MountainArray {
public:
    vector<int> values;
    int get(int index) { return values[index]; }
    int length() { return values.size(); }
};

class Solution {
    // The first index in [low, high] that passes, or else `high`.
    static int first(int low, int high, function<bool(int)> passes) {
        while (low < high) {
            const int middle = (low + high) / 2;
            if (passes(middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    }

public:
    int findInMountainArray(int target, MountainArray &mountainArr) {
        const int last = mountainArr.length() - 1;
        const int peak = first(0, last, [&](int i) { return mountainArr.get(i) > mountainArr.get(i + 1); });
        const int up = first(0, peak, [&](int i) { return mountainArr.get(i) >= target; });
        if (mountainArr.get(up) == target) return up;
        const int down = first(peak, last, [&](int i) { return mountainArr.get(i) <= target; });
        return mountainArr.get(down) == target ? down : -1;
    }
};

int main() {
    MountainArray mountain;
    mountain.values = {1, 2, 1};
    return Solution().findInMountainArray(2, mountain);
}
