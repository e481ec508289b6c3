import assert from 'node:assert/strict';

type Triplet = [number, number, number];

export const threeSum = (nums: number[]): Triplet[] => {
  nums.sort((a, b) => a - b);
  const res: Triplet[] = [];
  for (let i = 0; i < nums.length - 2; i++) {
    if (nums[i] === nums[i - 1]) continue;
    for (let l = i + 1, r = nums.length - 1; l < r; ) {
      const s = nums[i] + nums[l] + nums[r];
      if (s < 0) l++;
      else if (s > 0) r--;
      else {
        res.push([nums[i], nums[l++], nums[r--]]);
        while (l < r && nums[l] === nums[l - 1]) l++;
      }
    }
  }
  return res;
};

assert.deepEqual(threeSum([0, 0, 0]), [[0, 0, 0]]);
