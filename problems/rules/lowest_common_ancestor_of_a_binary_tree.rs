fn validate(_root: &Option<Rc<RefCell<TreeNode>>>, p: i32, q: i32) -> Result<(), String> {
    if p == q { Err("p and q must be different nodes".into()) } else { Ok(()) }
}

/// Two random nodes nearly always meet near the root, while neighbours in preorder meet further down.
/// A `deep-fork` is a long stem with two arms, and has the targets at their ends.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, p: &mut i32, q: &mut i32) {
    let nodes = helpers::preorder_nodes(root);
    let last = nodes.len() - 1;
    let reach = random.pick(&[2, 8, last]).min(last);
    let gap = 1 + random.below(reach);
    let first = random.below(nodes.len() - gap);
    let mut targets = [first, first + gap];
    if kind == "deep-fork" && last >= 2 {
        let arm = 1 + random.below(last.div_ceil(8));
        let fork = last - 2 * arm;
        for (index, node) in nodes.iter().enumerate() {
            let mut node = node.borrow_mut();
            node.left = nodes.get(index + 1).filter(|_| index != fork + arm).cloned();
            node.right = (index == fork).then(|| nodes[fork + arm + 1].clone());
            if random.chance(0.5) {
                let node = &mut *node;
                std::mem::swap(&mut node.left, &mut node.right);
            }
        }
        targets = [fork + arm, last];
    }
    random.shuffle(&mut targets);
    [*p, *q] = targets.map(|index| nodes[index].borrow().val);
}
