function myPow(x: number, n: number): number {
    let r = 1;
    for (let e = Math.abs(n); e > 0; e = Math.floor(e / 2)) {
        if (e % 2) r *= x;
        x *= x;
    }
    return n < 0 ? 1 / r : r;
};
