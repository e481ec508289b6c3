/// Makes the path to one node add up to the target, and spoils the paths to all other leaves, so that even in a large
/// tree the answer hangs on that node. It is a leaf about half of the time.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, target_sum: &mut i32) {
    if kind == "wraps-around" {
        return miss_by_a_power_of_two(random, root, *target_sum);
    }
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

/// Relinks the nodes as one path, whose sum equals the target only in 16 bits, or in 8 if the path is short.
fn miss_by_a_power_of_two(random: &mut Random, root: &Option<Rc<RefCell<TreeNode>>>, target_sum: i32) {
    let nodes = helpers::preorder_nodes(root);
    let gap = if nodes.len() >= 67 { 1 << 16 } else { 1 << 8 };
    let sum: i32 = nodes.iter().map(|node| node.borrow().val).sum();
    let mut excess = sum - (target_sum + random.pick(&[gap, -gap]));
    for (place, node) in nodes.iter().enumerate() {
        let mut node = node.borrow_mut();
        let next = nodes.get(place + 1).cloned();
        (node.left, node.right) = if random.chance(0.5) { (next, None) } else { (None, next) };
        let value = (node.val - excess).clamp(-1000, 1000);
        excess -= node.val - value;
        node.val = value;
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
