function permute(nums: number[]): number[][] {
    if (nums.length <= 1) return [nums];
    return nums.flatMap((x, i) => permute(nums.filter((_, j) => j !== i)).map(p => [...p, x]));
};
