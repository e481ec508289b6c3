/// Unrelated trees nearly always differ at the first leaf. Builds the second tree, in a shape of its own, over the
/// leaves of the first, and half the time makes one small change to them.
fn generate(
    random: &mut Random,
    _kind: &str,
    root1: &mut Option<Rc<RefCell<TreeNode>>>,
    root2: &mut Option<Rc<RefCell<TreeNode>>>,
) {
    if random.chance(0.05) {
        return;
    }
    let mut nodes = helpers::preorder_nodes(root1);
    let size = nodes.len();
    nodes.retain(|node| node.borrow().left.is_none() && node.borrow().right.is_none());
    let mut leaves: Vec<i32> = nodes.iter().map(|node| node.borrow().val).collect();
    let place = random.below(leaves.len());
    let has_next = place + 1 < leaves.len();
    match random.below(12) {
        0 if has_next => leaves.swap(place, place + 1),
        1 if has_next => {
            // Without a separator, 1 and 23 read as 12 and 3 do.
            let [a, b, c] = [0; 3].map(|_| random.between(1, 9));
            nodes[place].borrow_mut().val = a;
            nodes[place + 1].borrow_mut().val = 10 * b + c;
            (leaves[place], leaves[place + 1]) = (10 * a + b, c);
        }
        2 if leaves.len() > 1 => leaves.truncate(leaves.len() - 1),
        3 if leaves.len() < 100 => leaves.insert(place, leaves[place]),
        0..=5 => leaves[place] = (leaves[place] + random.pick(&[1, 128, 200])) % 201,
        _ => {}
    }
    let mut spare = size.saturating_sub(2 * leaves.len() - 1);
    *root2 = build(random, &leaves, &mut spare);
    if random.chance(0.5) {
        std::mem::swap(root1, root2);
    }
}

/// A tree with these leaves, and up to `spare` nodes that have one child.
fn build(random: &mut Random, leaves: &[i32], spare: &mut usize) -> Option<Rc<RefCell<TreeNode>>> {
    let mut node = TreeNode::new(random.between(0, 200));
    if *spare > 0 && random.chance(0.4) {
        *spare -= 1;
        let child = build(random, leaves, spare);
        if random.chance(0.5) {
            node.left = child;
        } else {
            node.right = child;
        }
    } else if let [value] = leaves {
        node.val = *value;
    } else {
        let (left, right) = leaves.split_at(1 + random.below(leaves.len() - 1));
        node.left = build(random, left, spare);
        node.right = build(random, right, spare);
    }
    Some(Rc::new(RefCell::new(node)))
}
