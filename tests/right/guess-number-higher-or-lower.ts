// L'API est fournie par LeetCode
declare function guess(num: number): -1 | 0 | 1;

export function guessNumber(n: number): number {
  let lo = 1;
  let hi = n;
  while (lo < hi) {
    const mid = Math.floor((lo + hi) / 2);
    if (guess(mid) <= 0) hi = mid;
    else lo = mid + 1;
  }
  return lo;
}
