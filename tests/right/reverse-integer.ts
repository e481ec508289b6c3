const LIMIT = 2 ** 31;

function reverse(x: number): number {
    const r = Math.sign(x) * Number([...String(Math.abs(x))].reverse().join(''));
    return r < -LIMIT || r >= LIMIT ? 0 : r;
};
