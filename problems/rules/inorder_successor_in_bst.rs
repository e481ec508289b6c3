/// A random node is seldom the greatest, and its successor is seldom many levels away. This asks about such nodes.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, p: &mut i32) {
    let mut depths = Vec::new();
    let mut waiting = vec![(root.clone(), 0)];
    while let Some((link, depth)) = waiting.pop() {
        let Some(node) = link else { continue };
        let node = node.borrow();
        depths.push((node.val, depth));
        waiting.extend([(node.left.clone(), depth + 1), (node.right.clone(), depth + 1)]);
    }
    depths.sort_unstable();
    let descent = |pair: &&[(i32, i32)]| pair[1].1 - pair[0].1;
    let chosen = match kind {
        "far-below" => depths.windows(2).max_by_key(descent),
        "far-above" => depths.windows(2).min_by_key(descent),
        _ if random.chance(0.1) => Some(&depths[depths.len() - 1..]),
        _ => None,
    };
    if let Some(&[(value, _), ..]) = chosen {
        *p = value;
    }
}
