// Búsqueda con retroceso
export function combinationSum(candidates: number[], target: number): number[][] {
  const res: number[][] = [];
  const go = (i: number, left: number, cur: number[]): void => {
    if (left === 0) {
      res.push(cur);
      return;
    }
    if (left < 0 || i === candidates.length) return;
    go(i + 1, left, cur);
    go(i, left - candidates[i], [...cur, candidates[i]]);
  };
  go(0, target, []);
  return res;
}

if (import.meta.vitest) {
  const { it, expect } = import.meta.vitest;
  it('sin solución', () => expect(combinationSum([2], 1)).toEqual([]));
}
