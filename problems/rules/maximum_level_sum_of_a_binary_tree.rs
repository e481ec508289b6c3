/// Random levels seldom tie, and are seldom all negative. In a `close-race`, every level's sum is within 1 of the root.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    if kind == "negative" {
        for (index, node) in helpers::preorder_nodes(root).iter().enumerate() {
            node.borrow_mut().val = if index == 0 { -100_000 } else { -random.pick(&[1, 2, 3, 10, 100, 1000]) };
        }
    }
    if kind != "close-race" {
        return;
    }
    let sum = random.between(-1000, 1000);
    let mut level = Vec::from_iter(root.clone());
    while !level.is_empty() {
        let mut missing = sum + random.pick(&[-1, -1, 0, 0, 1]);
        let mut below = Vec::new();
        for (index, node) in level.iter().enumerate() {
            let mut node = node.borrow_mut();
            let left_over = if index + 1 == level.len() { 0 } else { random.between(-40_000, 40_000) };
            node.val = missing - left_over;
            missing = left_over;
            below.extend(node.left.iter().chain(&node.right).cloned());
        }
        level = below;
    }
}
