/// Most values of `k` reach past the whole tree. Picks the distance of some node instead, or now and then the greatest.
fn generate(random: &mut Random, _kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, target: &mut i32, k: &mut i32) {
    if random.chance(0.1) {
        return;
    }
    let nodes = helpers::preorder_nodes(root);
    let mut links: HashMap<i32, Vec<i32>> = HashMap::new();
    for node in &nodes {
        let node = node.borrow();
        for child in node.left.iter().chain(&node.right) {
            let child = child.borrow().val;
            links.entry(node.val).or_default().push(child);
            links.entry(child).or_default().push(node.val);
        }
    }
    let (mut distances, mut pending) = (Vec::new(), VecDeque::from([(*target, -1, 0)]));
    while let Some((value, from, distance)) = pending.pop_front() {
        distances.push(distance);
        let onward = links.get(&value).into_iter().flatten().filter(|&&next| next != from);
        pending.extend(onward.map(|&next| (next, value, distance + 1)));
    }
    *k = if random.chance(0.2) { distances[distances.len() - 1] } else { random.pick(&distances) };
}
