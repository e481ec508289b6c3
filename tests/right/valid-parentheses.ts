import { expect } from 'chai';

const PAIRS = { '(': ')', '[': ']', '{': '}' } as const satisfies Record<string, string>;
type Open = keyof typeof PAIRS;

export const isValid = function (s: string): boolean {
  const st: string[] = [];
  for (const c of s) {
    if (/[([{]/.test(c)) st.push(PAIRS[c as Open]);
    else if (st.pop() !== c) return false;
  }
  return st.length === 0;
};

describe('20. Valid Parentheses', () => {
  it('matches', () => {
    expect(isValid('([])')).to.equal(true);
  });
});
