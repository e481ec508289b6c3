/// A random value is hardly ever in the tree. Mostly asks for a node's value, and sometimes for one beside it.
fn generate(random: &mut Random, _kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, val: &mut i32) {
    if random.chance(0.9) {
        let nodes = helpers::preorder_nodes(root);
        let value = nodes[random.below(nodes.len())].borrow().val;
        *val = (value + random.pick(&[-1, 0, 0, 0, 0, 0, 1])).clamp(1, 10_000_000);
    }
}
