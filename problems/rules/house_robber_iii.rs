/// An `empty-street` is one path with money only at its top. It defeats a memo that takes 0 for "not known yet".
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    if kind != "empty-street" {
        return;
    }
    let nodes = helpers::preorder_nodes(root);
    for (index, node) in nodes.iter().enumerate() {
        let mut node = node.borrow_mut();
        let child = nodes.get(index + 1).cloned();
        (node.left, node.right) = if random.chance(0.5) { (child, None) } else { (None, child) };
        if index >= 4 {
            node.val = 0;
        }
    }
}
