import _ from 'lodash';

export function wordBreak(s: string, wordDict: readonly string[]): boolean {
  const ok = new Array<boolean>(s.length + 1).fill(false);
  ok[s.length] = true;
  for (let i = s.length - 1; i >= 0; i--) {
    ok[i] = wordDict.some((w) => s.startsWith(w, i) && ok[i + w.length]);
  }
  return ok[0];
}
