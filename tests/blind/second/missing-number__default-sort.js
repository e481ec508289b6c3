// Mistake: The list is sorted with the default comparison, which orders it as text.
// Breaks on: It fails on a list that holds a value of two digits.
var missingNumber = function (nums) {
    nums.sort();
    for (let i = 0; i < nums.length; i++) {
        if (nums[i] !== i) return i;
    }
    return nums.length;
};
