/// Makes the path to one node add up to the target, and spoils the paths to all other leaves, so that even in a large
/// tree the answer hangs on that node. It is a leaf about half of the time.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, target_sum: &mut i32) {
    let nodes = with_parents(root);
    let path_to = |end: usize| std::iter::successors(Some(end), |&place| nodes[place].1);
    let wants_leaf = kind != "inner-node" && (kind == "deepest-leaf" || random.chance(0.6));
    let ends: Vec<usize> = (0..nodes.len()).filter(|&place| is_leaf(&nodes[place].0.borrow()) == wants_leaf).collect();
    if ends.is_empty() {
        return;
    }
    let end = if kind == "deepest-leaf" {
        *ends.iter().max_by_key(|&&end| path_to(end).count()).unwrap()
    } else {
        random.pick(&ends)
    };
    let sum: i32 = path_to(end).map(|place| nodes[place].0.borrow().val).sum();
    *target_sum = sum.clamp(-1000, 1000);
    let mut excess = sum - *target_sum;
    for place in path_to(end) {
        let mut node = nodes[place].0.borrow_mut();
        let value = (node.val - excess).clamp(-1000, 1000);
        excess -= node.val - value;
        node.val = value;
    }
    let mut sums: Vec<i32> = Vec::new();
    for (place, (node, parent)) in nodes.iter().enumerate() {
        let mut node = node.borrow_mut();
        sums.push(parent.map_or(0, |parent| sums[parent]) + node.val);
        if place != end && is_leaf(&node) && sums[place] == *target_sum {
            node.val += if node.val > 0 { -1 } else { 1 };
        }
    }
}

/// The nodes in preorder, each with its parent's place in the list.
fn with_parents(root: &Option<Rc<RefCell<TreeNode>>>) -> Vec<(Rc<RefCell<TreeNode>>, Option<usize>)> {
    let mut nodes = Vec::new();
    let mut pending = Vec::from_iter(root.clone().map(|node| (node, None)));
    while let Some((node, parent)) = pending.pop() {
        for child in [&node.borrow().right, &node.borrow().left].into_iter().flatten() {
            pending.push((child.clone(), Some(nodes.len())));
        }
        nodes.push((node, parent));
    }
    nodes
}

fn is_leaf(node: &TreeNode) -> bool {
    node.left.is_none() && node.right.is_none()
}
