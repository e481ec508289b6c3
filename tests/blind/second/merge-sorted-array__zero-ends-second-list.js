// Mistake: The loop tests the truth of the next item of the second list, so a zero there is treated as the end.
// Breaks on: It fails on a zero in the second list that must go before an item of the first.
var merge = function (nums1, m, nums2, n) {
    let i = m - 1;
    let j = n - 1;
    let write = m + n - 1;
    while (nums2[j]) {
        if (i >= 0 && nums1[i] > nums2[j]) nums1[write--] = nums1[i--];
        else nums1[write--] = nums2[j--];
    }
};
