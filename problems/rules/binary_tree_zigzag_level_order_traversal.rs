/// A `ladder` has two or three nodes on every level, so that the direction matters at depths that a bushy tree never
/// reaches and a path cannot show. With `two-arms` the two nodes of a level have only the root in common.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    let nodes = helpers::preorder_nodes(root);
    if !matches!(kind, "ladder" | "two-arms") || nodes.is_empty() {
        return;
    }
    for node in &nodes {
        let mut node = node.borrow_mut();
        (node.left, node.right) = (None, None);
    }
    let (mut level, mut rest) = nodes.split_at(1);
    while !rest.is_empty() {
        let slots = if kind == "two-arms" && level.len() == 2 {
            vec![random.between(0, 1), random.between(2, 3)]
        } else {
            let width = (2 + random.below(2)).min(2 * level.len());
            random.distinct(width, 0, 2 * level.len() as i32 - 1)
        };
        let (children, later) = rest.split_at(slots.len().min(rest.len()));
        for (child, slot) in children.iter().zip(slots) {
            let mut parent = level[slot as usize / 2].borrow_mut();
            let link = if slot % 2 == 0 { &mut parent.left } else { &mut parent.right };
            *link = Some(child.clone());
        }
        (level, rest) = (children, later);
    }
}
