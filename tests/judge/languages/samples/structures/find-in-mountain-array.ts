function findInMountainArray(target: number, mountainArr: MountainArray): number {
  const first = (low: number, high: number, holds: (at: number) => boolean): number => {
    if (low === high) return low;
    const middle = (low + high) >> 1;
    return holds(middle) ? first(low, middle, holds) : first(middle + 1, high, holds);
  };
  const last = mountainArr.length() - 1;
  const peak = first(0, last, (at) => mountainArr.get(at) > mountainArr.get(at + 1));
  const rising = first(0, peak, (at) => mountainArr.get(at) >= target);
  const falling = first(peak, last, (at) => mountainArr.get(at) <= target);
  return [rising, falling].find((at) => mountainArr.get(at) === target) ?? -1;
}
