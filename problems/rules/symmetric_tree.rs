/// Grows two mirrored halves of about the draft's size, and spoils half of such trees at one node. `copied` leaves one
/// subtree unmirrored, and `moved-leaf` has equal values and one leaf on the wrong side, so that only the shape tells.
/// `regrouped-digits` has halves that differ, but read the same when their values are joined with no separator.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    let mut values: Vec<i32> = helpers::preorder_nodes(root).iter().map(|node| node.borrow().val).collect();
    if values.len() < 3 {
        return;
    }
    if kind == "moved-leaf" {
        let value = values[0];
        values.fill(value);
    }
    let left = grow(random, kind, &values[1..values.len().div_ceil(2)]);
    let right = helpers::copy_tree(&left);
    if kind == "regrouped-digits" {
        regroup_digits(random, &left, &right);
    }
    flip(&right);
    let nodes = helpers::preorder_nodes(&right);
    match kind {
        "copied" => flip(&Some(random.pick(&nodes))),
        "moved-leaf" => {
            let twigs: Vec<_> = nodes.into_iter().filter(|node| is_twig(&node.borrow())).collect();
            if !twigs.is_empty() {
                flip(&Some(random.pick(&twigs)));
            }
        }
        "regrouped-digits" => {}
        _ if random.chance(0.5) => helpers::alter_tree(random, &right),
        _ => {}
    }
    let (left, right) = if random.chance(0.5) { (left, right) } else { (right, left) };
    *root = Some(Rc::new(RefCell::new(TreeNode { val: values[0], left, right })));
}

fn grow(random: &mut Random, kind: &str, values: &[i32]) -> Option<Rc<RefCell<TreeNode>>> {
    let (&val, rest) = values.split_first()?;
    let (left, right) = rest.split_at(match kind {
        "path" => random.pick(&[0, rest.len()]),
        "balanced" => rest.len() / 2,
        _ => random.below(values.len()),
    });
    Some(Rc::new(RefCell::new(TreeNode { val, left: grow(random, kind, left), right: grow(random, kind, right) })))
}

/// Gives two nodes that are neighbours in preorder values such as 7 and 77 in one tree, and 77 and 7 in its copy.
fn regroup_digits(random: &mut Random, tree: &Option<Rc<RefCell<TreeNode>>>, copy: &Option<Rc<RefCell<TreeNode>>>) {
    let halves = [helpers::preorder_nodes(tree), helpers::preorder_nodes(copy)];
    if halves[0].len() < 2 {
        return;
    }
    let (first, digit) = (random.below(halves[0].len() - 1), random.between(1, 9));
    for (nodes, values) in halves.iter().zip([[digit, 11 * digit], [11 * digit, digit]]) {
        nodes[first].borrow_mut().val = values[0];
        nodes[first + 1].borrow_mut().val = values[1];
    }
}

fn flip(tree: &Option<Rc<RefCell<TreeNode>>>) {
    for node in helpers::preorder_nodes(tree) {
        let node = &mut *node.borrow_mut();
        std::mem::swap(&mut node.left, &mut node.right);
    }
}

/// Whether the node has one child, which is a leaf.
fn is_twig(node: &TreeNode) -> bool {
    helpers::preorder_nodes(&node.left).len() + helpers::preorder_nodes(&node.right).len() == 1
}
