function connect(root: _Node | null): _Node | null {
    if (root?.left) {
        root.left.next = root.right;
        root.right!.next = root.next?.left ?? null;
        connect(root.left);
        connect(root.right);
    }
    return root;
};
