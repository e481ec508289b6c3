function counter<T>(xs: Iterable<T>): Map<T, number> {
  const m = new Map<T, number>();
  for (const x of xs) m.set(x, (m.get(x) ?? 0) + 1);
  return m;
}

function topKFrequent(nums: number[], k: number): number[] {
  const buckets = Array.from({ length: nums.length + 1 }, () => [] as number[]);
  counter(nums).forEach((c, x) => buckets[c].push(x));
  return buckets.flat().slice(-k);
}

module.exports = { topKFrequent };
