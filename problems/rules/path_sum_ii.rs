/// Steers the running sums so that many paths, or with `every-leaf` all, add up to the target. Some inner nodes meet it
/// too. The `extremes` keep their values, and only their leaves are changed.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, target_sum: &mut i32) {
    let share = if kind == "every-leaf" { 1.0 } else { random.pick(&[0.2, 0.5, 0.8]) };
    if kind == "duplicates" {
        *target_sum = random.between(-2, 2);
    }
    let mut pending = Vec::from_iter(root.clone().map(|node| (node, *target_sum)));
    while let Some((node, remaining)) = pending.pop() {
        let mut node = node.borrow_mut();
        let is_leaf = node.left.is_none() && node.right.is_none();
        if random.chance(if is_leaf {
            share
        } else if kind == "extremes" {
            0.0
        } else {
            0.1
        }) {
            node.val = remaining.clamp(-1000, 1000);
        } else if kind == "duplicates" {
            node.val = random.between(-1, 1);
        } else if kind != "extremes" && (remaining - node.val).abs() > 1000 {
            node.val = -node.val;
        }
        pending
            .extend([&node.left, &node.right].into_iter().flatten().map(|child| (child.clone(), remaining - node.val)));
    }
}
