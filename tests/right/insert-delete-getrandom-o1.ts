import { describe, expect, it } from 'vitest';

export class RandomizedSet {
  #vals: number[] = [];
  #pos = new Map<number, number>();

  insert(val: number): boolean {
    if (this.#pos.has(val)) return false;
    this.#pos.set(val, this.#vals.push(val) - 1);
    return true;
  }

  remove(val: number): boolean {
    const i = this.#pos.get(val);
    if (i === undefined) return false;
    const last = this.#vals.at(-1)!;
    this.#vals[i] = last;
    this.#pos.set(last, i);
    this.#vals.pop();
    return this.#pos.delete(val);
  }

  getRandom(): number {
    return this.#vals[Math.floor(Math.random() * this.#vals.length)];
  }
}

describe('RandomizedSet', () => {
  it('inserts once', () => {
    const s = new RandomizedSet();
    expect(s.insert(1)).toBe(true);
    expect(s.insert(1)).toBe(false);
  });
});
