// Mistake: Every value is searched for again in the whole list, which takes quadratic time.
// Breaks on: It fails on a long list of distinct values.
var containsDuplicate = function (nums) {
    return nums.some((value, i) => nums.lastIndexOf(value) !== i);
};
