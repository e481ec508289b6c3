/// Among many random values, some two always differ by 1. Spreads the values out, and leaves one gap the smallest.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    if !matches!(kind, "one-close-pair" | "path" | "balanced") {
        return;
    }
    let mut nodes = helpers::preorder_nodes(root);
    nodes.sort_by_key(|node| node.borrow().val);
    let widest = random.pick(&[10, 100, 100_000]).min(100_000 / (nodes.len() as i32 - 1));
    let smallest = random.between(1, widest - 1);
    let anywhere = random.below(nodes.len() - 1);
    let place = random.pick(&[0, nodes.len() - 2, anywhere, anywhere, anywhere]);
    let mut value = 0;
    for (index, node) in nodes.iter().enumerate() {
        node.borrow_mut().val = value;
        value += if index == place { smallest } else { random.between(smallest + 1, widest) };
    }
}
