fn validate(root: &Option<Rc<RefCell<TreeNode>>>) -> Result<(), String> {
    let mut level = Vec::from_iter(root.clone().map(|node| (node, 0i64)));
    while let Some(&(_, first)) = level.first() {
        let mut below = Vec::new();
        for (node, place) in level {
            if place - first >= i64::from(i32::MAX) {
                return Err("the width must fit in a 32-bit signed integer".into());
            }
            let (node, left) = (node.borrow(), 2 * (place - first));
            below.extend(node.left.clone().map(|child| (child, left)));
            below.extend(node.right.clone().map(|child| (child, left + 1)));
        }
        level = below;
    }
    Ok(())
}

/// Rebuilds a draft as a stem that forks into two arms. In `far-apart` they spread for up to 30 levels, at a depth where
/// plain place numbers have overflowed. In `deep-fork` they run side by side for long, and spread only at their ends.
/// The `fork-at-bit` kinds end the arms where their place numbers lie on either side of a signed overflow.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    let nodes = helpers::preorder_nodes(root);
    let most = (nodes.len() - 1) / 2;
    if most == 0 || !matches!(kind, "far-apart" | "deep-fork" | "fork-at-bit-31" | "fork-at-bit-63") {
        return;
    }
    for node in &nodes {
        let mut node = node.borrow_mut();
        (node.left, node.right) = (None, None);
    }
    let arm = match kind {
        "far-apart" => most.min(random.between(20, 30) as usize),
        "fork-at-bit-31" => most.min(32),
        "fork-at-bit-63" => most.min(64),
        _ => 1 + random.below(most),
    };
    let spread = if kind == "far-apart" { arm } else { 1 + random.below(30) };
    let fork = nodes.len() - 1 - 2 * arm;
    let rightward = random.pick(&[0.0, 0.5, 1.0]);
    for index in 0..fork {
        link(&nodes[index], &nodes[index + 1], random.chance(rightward));
    }
    for (start, is_right_arm) in [(fork + 1, false), (fork + 1 + arm, true)] {
        link(&nodes[fork], &nodes[start], is_right_arm);
        for step in 1..arm {
            let outward =
                step + spread >= arm && random.chance(0.7) || step + 1 == arm && kind.starts_with("fork-at-bit");
            link(&nodes[start + step - 1], &nodes[start + step], outward == is_right_arm);
        }
    }
}

fn link(parent: &Rc<RefCell<TreeNode>>, child: &Rc<RefCell<TreeNode>>, on_the_right: bool) {
    let mut parent = parent.borrow_mut();
    if on_the_right {
        parent.right = Some(child.clone());
    } else {
        parent.left = Some(child.clone());
    }
}
