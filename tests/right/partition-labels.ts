function partitionLabels(s: string): number[] {
    const last: { [c: string]: number } = {};
    [...s].forEach((c, i) => last[c] = i);
    const res = <number[]>[];
    for (let i = 0, start = 0, end = 0; i < s.length; i++) {
        end = Math.max(end, last[s[i]]);
        if (i === end) { res.push(i - start + 1); start = i + 1; }
    }
    return res;
};
