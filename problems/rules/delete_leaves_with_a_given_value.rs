/// A random target is on few leaves, and hardly ever on their parents too. Gives it to many nodes, or to all but one.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, target: &mut i32) {
    let nodes = helpers::preorder_nodes(root);
    let spared = random.below(nodes.len());
    let share = match kind {
        "almost-all" | "path" => 1.0,
        _ => random.pick(&[0.3, 0.6, 0.9]),
    };
    for (index, node) in nodes.iter().enumerate() {
        if index != spared && random.chance(share) {
            node.borrow_mut().val = *target;
        }
    }
}
