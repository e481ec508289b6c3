// Mistake: The counting table has 60000 slots, one fewer than the range of values.
// Breaks on: A single value of 30000.

var singleNumber = function (nums) {
    const count = new Uint8Array(60000);
    for (const x of nums) count[x + 30000]++;
    return count.indexOf(1) - 30000;
};
