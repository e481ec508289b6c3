fn validate(_root: &Option<Rc<RefCell<TreeNode>>>, p: i32, q: i32) -> Result<(), String> {
    if p == q { Err("p and q must be different nodes".into()) } else { Ok(()) }
}

/// Two random nodes nearly always meet near the root. Nodes that are close in value meet further down.
fn generate(random: &mut Random, _kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, p: &mut i32, q: &mut i32) {
    let mut values: Vec<i32> = helpers::preorder_nodes(root).iter().map(|node| node.borrow().val).collect();
    values.sort_unstable();
    let reach = random.pick(&[2, 8, values.len()]).min(values.len() - 1);
    let gap = 1 + random.below(reach);
    let first = random.below(values.len() - gap);
    *p = values[first];
    *q = values[first + gap];
    if random.chance(0.5) {
        std::mem::swap(p, q);
    }
}
