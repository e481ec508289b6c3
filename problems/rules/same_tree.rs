/// Makes one tree a copy of the other, half the time with one difference.
fn generate(
    random: &mut Random,
    _kind: &str,
    p: &mut Option<Rc<RefCell<TreeNode>>>,
    q: &mut Option<Rc<RefCell<TreeNode>>>,
) {
    if random.chance(0.1) {
        return;
    }
    *q = copy(p);
    if random.chance(0.5) {
        spoil(random, q);
    }
    if random.chance(0.5) {
        std::mem::swap(p, q);
    }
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
