function findMedianSortedArrays(a: number[], b: number[]): number {
    if (a.length > b.length) return findMedianSortedArrays(b, a);
    const total = a.length + b.length;
    let lo = 0, hi = a.length;
    while (true) {
        const i = (lo + hi) >> 1, j = ((total + 1) >> 1) - i;
        const al = a[i - 1] ?? -Infinity, ar = a[i] ?? Infinity;
        const bl = b[j - 1] ?? -Infinity, br = b[j] ?? Infinity;
        if (al > br) hi = i - 1;
        else if (bl > ar) lo = i + 1;
        else return total % 2 ? Math.max(al, bl) : (Math.max(al, bl) + Math.min(ar, br)) / 2;
    }
};
