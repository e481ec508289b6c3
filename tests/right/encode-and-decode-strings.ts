export function encode(strs: string[]): string {
  return strs.map((s) => `${s.length}:${s}`).join('');
}

export function decode(s: string): string[] {
  const out: string[] = [];
  for (let i = 0; i < s.length; ) {
    const j = s.indexOf(':', i);
    i = j + 1 + Number(s.slice(i, j));
    out.push(s.slice(j + 1, i));
  }
  return out;
}

test('round trip', () => {
  expect(decode(encode(['a:', '']))).toEqual(['a:', '']);
});
