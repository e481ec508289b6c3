function construct(grid: number[][]): _Node | null {
    const build = (r: number, c: number, n: number): _Node => {
        if (n === 1) return new _Node(grid[r][c] === 1, true);
        const h = n >> 1;
        const k = [build(r, c, h), build(r, c + h, h), build(r + h, c, h), build(r + h, c + h, h)];
        if (k.every(x => x.isLeaf && x.val === k[0].val)) return new _Node(k[0].val, true);
        return new _Node(true, false, k[0], k[1], k[2], k[3]);
    };
    return build(0, 0, grid.length);
};
