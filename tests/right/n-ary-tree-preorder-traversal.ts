function preorder(root: _Node | null): number[] {
    const out: number[] = [];
    const stack = root ? [root] : [];
    while (stack.length) {
        const { val, children } = stack.pop()!;
        out.push(val);
        for (let i = children.length - 1; i >= 0; i--) stack.push(children[i]);
    }
    return out;
};
