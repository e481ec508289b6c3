/// Copies a subtree of `root`, often the largest that is allowed, and half the time changes it in one place.
fn generate(
    random: &mut Random,
    _kind: &str,
    root: &mut Option<Rc<RefCell<TreeNode>>>,
    sub_root: &mut Option<Rc<RefCell<TreeNode>>>,
) {
    if random.chance(0.1) {
        return;
    }
    let mut subtrees = Vec::new();
    measure(root, &mut subtrees);
    subtrees.retain(|(size, _)| *size <= 1000);
    subtrees.sort_by_key(|(size, _)| std::cmp::Reverse(*size));
    let among = random.pick(&[2, 4, subtrees.len()]).min(subtrees.len());
    *sub_root = helpers::copy_tree(&subtrees[random.below(among)].1);
    match random.below(4) {
        0 => helpers::alter_tree(random, sub_root),
        1 => helpers::alter_tree(random, &subtrees[0].1),
        2 if random.chance(0.5) => helpers::alter_tree(random, sub_root),
        _ => {}
    }
}

fn measure(tree: &Option<Rc<RefCell<TreeNode>>>, subtrees: &mut Vec<(usize, Option<Rc<RefCell<TreeNode>>>)>) -> usize {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let size = 1 + measure(&node.left, subtrees) + measure(&node.right, subtrees);
    subtrees.push((size, tree.clone()));
    size
}
