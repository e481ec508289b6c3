class Solution {
public:
    int splitArray(vector<int>& nums, int k) {
        int low = *max_element(nums.begin(), nums.end());
        int high = accumulate(nums.begin(), nums.end(), 0);
        while (low < high) {
            int mid = low + (high - low) / 2;
            if (countPieces(nums, mid) <= k) {
                high = mid;
            } else {
                low = mid + 1;
            }
        }
        return low;
    }

private:
    int countPieces(vector<int>& nums, int limit) {
        int pieces = 1, sum = 0;
        for (int num : nums) {
            if (sum + num > limit) {
                pieces++;
                sum = 0;
            }
            sum += num;
        }
        return pieces;
    }
};
