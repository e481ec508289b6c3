function reverseBits(n: number): number {
    let r = 0;
    for (let i = 0; i < 32; i++, n >>>= 1) r = (r << 1) | (n & 1);
    return r >>> 0;
};
