/// Random trees have only short zigzags. Rebuilds a draft as a spine of long ones, which break off now and then and
/// have leaves at their sides.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    if kind != "broken-zigzags" {
        return;
    }
    let nodes = helpers::preorder_nodes(root);
    for node in &nodes {
        let mut node = node.borrow_mut();
        (node.left, node.right) = (None, None);
    }
    let breaks = (3.0 / nodes.len() as f64).min(0.3);
    let mut goes_left = random.chance(0.5);
    let mut rest = nodes.into_iter();
    let mut spine = rest.next();
    while let Some(node) = spine {
        spine = rest.next();
        let leaf = if random.chance(0.2) { rest.next() } else { None };
        let mut node = node.borrow_mut();
        (node.left, node.right) = if goes_left { (spine.clone(), leaf) } else { (leaf, spine.clone()) };
        goes_left ^= !random.chance(breaks);
    }
}
