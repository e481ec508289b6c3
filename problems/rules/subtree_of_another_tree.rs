/// Copies a subtree of `root`, often the largest that is allowed, and half the time changes it in one place.
fn generate(
    random: &mut Random,
    kind: &str,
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
    let original = &subtrees[random.below(among)].1;
    *sub_root = helpers::copy_tree(original);
    if kind == "lookalike" {
        make_lookalikes(random, original, sub_root);
        return;
    }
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

/// Makes two equal trees differ in a way that a careless serialisation or hash does not see.
fn make_lookalikes(random: &mut Random, first: &Option<Rc<RefCell<TreeNode>>>, second: &Option<Rc<RefCell<TreeNode>>>) {
    let [first, second] = [first, second].map(helpers::preorder_nodes);
    if first.len() < 2 {
        return;
    }
    let place = random.below(first.len() - 1);
    if random.chance(0.5) {
        // Without a separator, 1 and 23 read as 12 and 3 do.
        let [a, b, c] = [0; 3].map(|_| random.between(1, 9));
        for (nodes, values) in [(first, [a, 10 * b + c]), (second, [10 * a + b, c])] {
            nodes[place].borrow_mut().val = values[0];
            nodes[place + 1].borrow_mut().val = values[1];
        }
        return;
    }
    // A hash that is linear in its children gives left-then-right the weight of right-then-left.
    for node in second.iter().cycle().skip(place).take(second.len()) {
        let node = node.borrow();
        if let (Some(left), Some(right)) = (&node.left, &node.right) {
            std::mem::swap(&mut left.borrow_mut().right, &mut right.borrow_mut().left);
            return;
        }
    }
}
