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
    *sub_root = copy(&subtrees[random.below(among)].1);
    match random.below(4) {
        0 => spoil(random, sub_root),
        1 => spoil(random, &subtrees[0].1),
        2 if random.chance(0.5) => spoil(random, sub_root),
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

/// Changes one value, mirrors one node, or cuts off one subtree.
fn spoil(random: &mut Random, tree: &Option<Rc<RefCell<TreeNode>>>) {
    let nodes = preorder(tree);
    if nodes.is_empty() {
        return;
    }
    let node = &mut *nodes[random.below(nodes.len())].borrow_mut();
    match random.below(4) {
        0 if node.left.is_some() => node.left = None,
        1 if node.right.is_some() => node.right = None,
        2 if node.left != node.right => std::mem::swap(&mut node.left, &mut node.right),
        _ => node.val += if node.val > 0 { -1 } else { 1 },
    }
}

fn copy(tree: &Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
    let node = tree.as_ref()?.borrow();
    Some(Rc::new(RefCell::new(TreeNode { val: node.val, left: copy(&node.left), right: copy(&node.right) })))
}

fn preorder(root: &Option<Rc<RefCell<TreeNode>>>) -> Vec<Rc<RefCell<TreeNode>>> {
    let (mut nodes, mut stack) = (Vec::new(), Vec::from_iter(root.clone()));
    while let Some(node) = stack.pop() {
        stack.extend(node.borrow().right.clone());
        stack.extend(node.borrow().left.clone());
        nodes.push(node);
    }
    nodes
}
